package cs101.lab4;

public class Message {
    private String text;

    public Message(String text) {
        this.text = text;
    }

    public int getBits() {
        return text.length() * 8;
    }

    public Message encode() {
        String out = "";
        int start = 0;
        for (int i = 1; i <= text.length(); i++) {
            if (i == text.length() || text.charAt(i) != text.charAt(start)) {
                out += text.charAt(start);
                out += i - start;
                start = i;
            }
        }
        return new Message(out);
    }

    @Override
    public String toString() {
        return text + " (" + text.length() + " x 8 bits = " + getBits() + " bits)";
    }
}
