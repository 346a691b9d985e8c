#include <algorithm>
#include <iostream>
#include <string>
#include <unordered_map>
#include <vector>

const std::string want = "135702684";
const std::string links[9] = {"13", "024", "15", "046", "1357", "248", "37", "468", "57"};
struct Job { std::string s; int g = 0, h = 0; };
bool later(const Job& a, const Job& b) { return a.g + a.h > b.g + b.h; }

int main()
{
    std::vector<Job> jobs(1);
    std::cin >> jobs[0].s;
    std::unordered_map<std::string, int> best;
    while (jobs.front().s != want) {
        std::pop_heap(jobs.begin(), jobs.end(), later);
        Job j = jobs.back();
        jobs.pop_back();
        if (!best.emplace(j.s, j.g).second)
            continue;
        size_t gap = j.s.find('0');
        for (char l : links[gap]) {
            Job k{j.s, j.g + 1};
            std::swap(k.s[gap], k.s[l - '0']);
            for (int home : {0, 1, 2, 3, 5, 6, 7, 8}) {
                int at = k.s.find(want[home]);
                k.h += std::abs(at / 3 - home / 3) + std::abs(at % 3 - home % 3);
            }
            jobs.push_back(k);
            std::push_heap(jobs.begin(), jobs.end(), later);
        }
    }
    std::cout << jobs.front().g << std::endl;
}
