#include <iomanip>
#include <iostream>
#include <vector>

typedef std::vector<std::vector<int>> Grid;

void display(const Grid &g) {
    std::cout << "    ";
    for (size_t c = 0; c < g.size(); c++)
        std::cout << std::setw(12) << c;
    std::cout << "\n    " << std::string(12 * g.size(), '_') << "\n";
    for (size_t r = 0; r < g.size(); r++) {
        std::cout << std::setw(2) << r << " |";
        for (int value : g[r])
            std::cout << std::setw(12) << value;
        std::cout << "\n";
    }
}

int main() {
    std::cout << "##############################\n";
    std::cout << "#  CS 110  Homework 6, Q2    #\n";
    std::cout << "##############################\n";
    int n;
    std::cout << "Rows: ";
    std::cin >> n;
    if (!std::cin || n < 1 || n > 6) {
        std::cerr << "Rows must be 1 to 6\n";
        return 1;
    }
    Grid a(n, std::vector<int>(n)), b = a;
    std::cout << "Values:\n";
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            std::cin >> a[r][c];
            b[c][n - r - 1] = a[r][c];
        }
    std::cout << "\nAt 0 degrees\n";
    display(a);
    std::cout << "\nAt 90 degrees\n";
    display(b);
}
