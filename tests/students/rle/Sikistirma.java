import java.util.Scanner;

public class Sikistirma {
    public static void main(String[] args) {
        Scanner giris = new Scanner(System.in);
        System.out.print("Lütfen metni giriniz=");
        String metin = giris.nextLine();

        String sonuc = "";
        char onceki = metin.charAt(0);
        int sayac = 0;
        for (char harf : metin.toCharArray()) {
            if (harf != onceki) {
                sonuc = sonuc + onceki + sayac;
                onceki = harf;
                sayac = 0;
            }
            sayac++;
        }
        sonuc = sonuc + onceki + sayac;

        int eskiBoyut = metin.length() * 8;
        int yeniBoyut = sonuc.length() * 8;
        double oran = (1 - yeniBoyut / eskiBoyut) * 100;

        System.out.println("Girdi=" + metin + " [" + metin.length() + "*8=" + eskiBoyut + " bit]");
        System.out.println("Çıktı=" + sonuc + " [" + sonuc.length() + "*8=" + yeniBoyut + " bit]");
        System.out.println("Sıkıştırma oranı=%" + oran);
    }
}
