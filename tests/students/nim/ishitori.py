# 課題3 石取りゲーム
print("石取りゲーム（最後の1個を取った方が負け）")

while True:
    ishi = 0
    while ishi < 1:
        print("石の数を入力してください")
        ishi = int(input())

    kaisu = 1
    while ishi > 0:
        print(f"【{kaisu}ターン目】残り{ishi}個")
        print("何個取りますか？（1～2）")
        n = int(input())
        if n < 1 or n > 2 or n > ishi:
            print("その数は取れません")
            continue
        ishi = ishi - n
        if ishi == 0:
            print("あなたの負けです")
        else:
            com = 1
            if ishi % 3 == 0:
                com = 2
            ishi = ishi - com
            print(f"コンピュータは{com}個取りました")
            if ishi == 0:
                print("あなたの勝ちです")
        kaisu += 1

    print("もう一度遊びますか？ y/n")
    kotae = input().lower()
    if kotae != "y" and kotae != "yes":
        break
