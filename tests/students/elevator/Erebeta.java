import java.util.Scanner;

class Elevator {
    int kai = 1;

    void selectFloor(Scanner sc) {
        System.out.print("何階へ行きますか（1〜100）：");
        int ikisaki = Integer.parseInt(sc.nextLine());
        if (ikisaki < 1 || 100 < ikisaki) {
            System.out.println("エラー：その階はありません。");
            return;
        }
        ugoku(ikisaki);
    }

    void fireAlarm() {
        System.out.println("危険！火事です。1階へ避難します。");
        ugoku(1);
    }

    void ugoku(int ikisaki) {
        int muki = Integer.compare(ikisaki, kai);
        while (kai != ikisaki) {
            kai += muki;
            System.out.print((muki > 0 ? "▲" : "▼") + kai + "階 ");
        }
        System.out.println("到着しました。");
    }
}

public class Erebeta {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Elevator e = new Elevator();
        for (;;) {
            System.out.print("s:階を選ぶ f:火災報知器 q:終了 ＞");
            String cmd = sc.nextLine();
            if (cmd.equals("q")) break;
            else if (cmd.equals("s")) e.selectFloor(sc);
            else if (cmd.equals("f")) e.fireAlarm();
            else System.out.println("もう一度入力してください。");
        }
    }
}
