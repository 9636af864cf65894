#include <iostream>
#include <string>
using namespace std;

int main()
{
    string line, encoded;
    cout << "string? ";
    getline(cin, line);

    int runs = 0, longest = 0;
    size_t pos = 0;
    while (pos < line.size())
    {
        size_t next = line.find_first_not_of(line[pos], pos);
        if (next == string::npos)
            next = line.size();
        int len = next - pos;
        encoded += line[pos] + to_string(len);
        runs++;
        if (len > longest)
            longest = len;
        cout << "[debug] pos=" << pos << " ch=" << line[pos] << " len=" << len << endl; // TODO remove
        pos = next;
    }

    int inBits = line.size() * 8;
    int outBits = encoded.size() * 8;
    cout << "-----" << endl;
    cout << line << " -> " << encoded << endl;
    cout << inBits << " bits -> " << outBits << " bits" << endl;
    cout << runs << " runs, longest " << longest << ", ratio " << (double)inBits / outBits << ":1" << endl;
    cout << (1.0 - (double)outBits / inBits) * 100 << " percent compression" << endl;
    return 0;
}
