package jogo;

public class Monte {
    private int pedras;

    public Monte(int pedras) {
        this.pedras = pedras;
    }

    public void tirar(int n) {
        if (n < 1 || n > 2 || n > pedras) {
            throw new IllegalArgumentException("Jogada inválida: " + n);
        }
        pedras -= n;
    }

    public int getPedras() {
        return pedras;
    }
}
