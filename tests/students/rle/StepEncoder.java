import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class StepEncoder {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.println("STEP 1 - ENTER DATA");
        String data = br.readLine();

        StringBuffer sb = new StringBuffer();
        int i = 0;
        while (i < data.length()) {
            char c = data.charAt(i);
            int n = 1;
            // only count if the letter repeats
            if (data.charAt(i + 1) == c) {
                while (i + n < data.length() && data.charAt(i + n) == c) {
                    n++;
                }
            }
            sb.append(c).append(n);
            i += n;
        }

        System.out.println("STEP 2 - ENCODED DATA");
        System.out.println("    " + sb);
        System.out.println("STEP 3 - SIZES (IN / OUT)");
        System.out.println("    " + data.length() * 8 + " / " + sb.length() * 8 + " BITS");
        System.out.println("STEP 4 - COMPRESSION");
        System.out.printf("    %.3f%%%n", (1 - sb.length() / (double) data.length()) * 100);
    }
}
