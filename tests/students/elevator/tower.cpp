#include <iostream>
#include <string>

class Elevator {
public:
    int level = 1;
    int trips = 0;

    void travel(int to) {
        if (to == level) {
            std::cout << "The car stays where it is.\n";
            return;
        }
        trips++;
        std::cout << "Trip #" << trips << ", doors closing\n";
        while (level != to) {
            level += (to > level) ? 1 : -1;
            std::cout << (level == to ? "Stopping at " : "Passing ") << level << "\n";
        }
    }
};

int main() {
    Elevator car;
    std::string cmd;
    std::cout << "Tower Elevator Simulator v1.0\n";
    while (true) {
        std::cout << "(level " << car.level << "/100) s=select f=fire q=quit: ";
        if (!(std::cin >> cmd) || cmd == "q") break;
        if (cmd == "s") {
            int to = 0;
            std::cout << "Destination? ";
            std::cin >> to;
            if (to < 1) std::cout << "Error, " << to << " is too low.\n";
            else if (to > 100) std::cout << "Error, " << to << " is too high.\n";
            else car.travel(to);
        } else if (cmd == "f") {
            std::cout << "Danger, smoke detected. Evacuating to the lobby.\n";
            car.travel(1);
        } else {
            std::cout << "Huh?\n";
        }
    }
    std::cout << "Total trips: " << car.trips << std::endl;
}
