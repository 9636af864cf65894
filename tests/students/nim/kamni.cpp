#include <cctype>
#include <iostream>
#include <string>
using namespace std;

int main() {
    string otvet;
    do {
        int kamni = 0;
        cout << "Введите количество камней: ";
        while (cin >> kamni && kamni <= 0)
            cout << "Нужно число больше нуля: ";

        while (kamni > 0) {
            int hod;
            cout << "В куче камней: " << kamni << ". Ваш ход: ";
            if (!(cin >> hod)) return 0;
            if (hod < 1 || hod > 2 || hod > kamni) {
                cout << "Так ходить нельзя" << endl;
                continue;
            }
            kamni -= hod;
            if (kamni == 0) {
                cout << "Вы победили!" << endl;
                break;
            }
            hod = kamni % 3 == 0 ? 2 : 1;
            kamni -= hod;
            cout << "Ход компьютера: " << hod << endl;
            if (kamni == 0) cout << "Победил компьютер!" << endl;
        }

        cout << "Сыграем ещё раз? (y/n): ";
        otvet = "";
        cin >> otvet;
        for (char &c : otvet) c = tolower((unsigned char)c);
    } while (otvet == "y" || otvet == "yes");
}
