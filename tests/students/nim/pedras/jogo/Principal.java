package jogo;

import java.util.Scanner;

public class Principal {
    static void jogar() {
        Scanner teclado = new Scanner(System.in);
        int total = 0;
        while (total <= 0) {
            System.out.print("Com quantas pedras vamos jogar? ");
            total = teclado.nextInt();
        }
        Monte monte = new Monte(total);
        while (true) {
            System.out.print("Sua vez. Quantas pedras você tira? ");
            try {
                monte.tirar(teclado.nextInt());
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
                continue;
            }
            if (monte.getPedras() == 0) {
                System.out.println("Fim de jogo! Vencedor: computador");
                return;
            }
            int n = monte.getPedras() % 3 == 0 ? 2 : 1;
            monte.tirar(n);
            System.out.printf("O computador tirou %d e sobraram %d de %d.%n", n, monte.getPedras(), total);
            if (monte.getPedras() == 0) {
                System.out.println("Fim de jogo! Vencedor: jogador");
                return;
            }
        }
    }

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        String resposta;
        do {
            jogar();
            System.out.print("Jogar de novo (y/n)? ");
            resposta = entrada.nextLine().trim().toLowerCase();
        } while (resposta.equals("y") || resposta.equals("yes"));
    }
}
