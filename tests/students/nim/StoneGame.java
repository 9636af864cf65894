import java.util.*;

public class StoneGame
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        boolean keepGoing = true;
        while (keepGoing)
        {
            System.out.print("# of stones: ");
            int pile = in.nextInt();
            while (pile < 0)
            {
                System.out.print("Invalid! # of stones: ");
                pile = in.nextInt();
            }
            String winner = "nobody";
            while (pile > 0)
            {
                System.out.print("PLAYER TURN (pile = " + pile + ") enter 1-2: ");
                int n = in.nextInt();
                while (n < 1 || n > 2 || n > pile)
                {
                    System.out.print("Invalid! enter 1-2: ");
                    n = in.nextInt();
                }
                pile -= n;
                winner = "the computer";
                if (pile > 0)
                {
                    n = pile % 3 == 0 ? 2 : 1;
                    System.out.println("COMPUTER TURN (pile = " + pile + ") chose " + n);
                    pile -= n;
                    winner = "the player";
                }
            }
            System.out.println("And the winner is... " + winner + "!");
            System.out.print("Again? Y/N: ");
            String reply = in.next().toLowerCase();
            keepGoing = reply == "y" || reply == "yes";
        }
        System.out.println("GAME OVER");
    }
}
