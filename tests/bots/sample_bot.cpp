// Somebody's program, for the tests and the benchmarks, on a machine that may have no Python. It uses nothing
// of Formcade's. What it does is its first argument, or else the name of its file.
#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace
{
std::string NextLine()
{
    std::string line;
    if (!std::getline(std::cin, line))
        std::exit(0);
    return line;
}

std::string Ask(const std::string& command)
{
    std::cout << command << '\n' << std::flush;
    return NextLine();
}

/// A flood-fill mouse. It goes to the middle and home again, twice.
class Mouse
{
public:
    /// One that draws labels and colours every cell anew before each move, and never ends.
    explicit Mouse(bool draws)
        : m_draws(draws), m_width(std::stoi(Ask("mazeWidth"))), m_height(std::stoi(Ask("mazeHeight"))),
          m_walls(static_cast<std::size_t>(m_width * m_height))
    {
    }

    void Run()
    {
        for (int trip = 0; trip < 4 || m_draws; ++trip)
            for (const int target = trip % 2 == 0 ? m_height / 2 * m_width + m_width / 2 : 0;
                 m_cell != target;)
                StepToward(target);
    }

private:
    using Walls = std::array<bool, 4>;

    /// Negative beyond the maze.
    int Neighbour(int cell, std::size_t side) const
    {
        const int x = cell % m_width + std::array{0, 1, 0, -1}.at(side);
        const int y = cell / m_width + std::array{1, 0, -1, 0}.at(side);
        return x < 0 || y < 0 || x >= m_width || y >= m_height ? -1 : y * m_width + x;
    }
    bool IsOpen(int cell, std::size_t side) const
    {
        return !m_walls.at(Index(cell)).at(side) && Neighbour(cell, side) >= 0;
    }
    static std::size_t Index(int cell) { return static_cast<std::size_t>(cell); }
    std::string Place(int cell) const
    {
        return std::to_string(cell % m_width) + " " + std::to_string(cell / m_width);
    }

    void Look()
    {
        for (const auto& [turn, question] : {std::pair(0U, "wallFront"), {1U, "wallRight"}, {3U, "wallLeft"}})
            if (const std::size_t side = (m_heading + turn) % 4; Ask(question) == "true")
            {
                m_walls.at(Index(m_cell)).at(side) = true;
                if (const int other = Neighbour(m_cell, side); other >= 0)
                    m_walls.at(Index(other)).at((side + 2) % 4) = true;
                std::cout << "setWall " << Place(m_cell) << ' ' << "nesw"[side] << '\n' << std::flush;
            }
    }

    std::vector<int> StepsTo(int target) const
    {
        std::vector<int> steps(m_walls.size(), -1);
        steps.at(Index(target)) = 0;
        std::vector<int> queue{target};
        for (std::size_t head = 0; head < queue.size(); ++head)
            for (std::size_t side = 0; side < 4; ++side)
                if (const int cell = queue[head];
                    IsOpen(cell, side) && steps.at(Index(Neighbour(cell, side))) < 0)
                {
                    queue.push_back(Neighbour(cell, side));
                    steps.at(Index(queue.back())) = steps.at(Index(cell)) + 1;
                }
        return steps;
    }

    std::string Move(const std::string& command, const std::vector<int>& steps) const
    {
        for (int cell = 0; m_draws && cell < m_width * m_height; ++cell)
            std::cout << "setText " << Place(cell) << ' ' << steps.at(Index(cell)) << "\nsetColor "
                      << Place(cell) << ' ' << "GYORVB"[Index(steps.at(Index(cell)) + 1) / 4 % 6] << '\n';
        return Ask(command);
    }

    void StepToward(int target)
    {
        Look();
        const std::vector<int> steps = StepsTo(target);
        if (steps.at(Index(m_cell)) < 0)
            std::exit(0);
        while (!IsOpen(m_cell, m_heading) ||
               steps.at(Index(Neighbour(m_cell, m_heading))) >= steps.at(Index(m_cell)))
        {
            Move("turnRight", steps);
            m_heading = (m_heading + 1) % 4;
        }
        if (Move("moveForward", steps) == "ack")
            m_cell = Neighbour(m_cell, m_heading);
        else
            m_walls.at(Index(m_cell)).at(m_heading) = true;
    }

    bool m_draws;
    int m_width;
    int m_height;
    std::vector<Walls> m_walls;
    int m_cell = 0;
    std::size_t m_heading = 0;
};

/// Tron's first free way, for that many moves.
void Ride(int moves)
{
    for (int move = 1; move <= moves; ++move)
    {
        const std::string size = NextLine();
        const std::size_t width = std::stoul(size);
        std::string map;
        for (int rows = std::stoi(size.substr(size.find(' '))); rows > 0; --rows)
            map += NextLine();
        const std::size_t own = map.find('1');
        const std::string beside{map.at(own - width), map.at(own + 1), map.at(own + width), map.at(own - 1),
                                 ' '};
        std::cerr << "thinking about move " << move << '\n';
        std::cout << beside.find(' ') % 4 + 1 << '\n' << std::flush;
    }
}

void Crash()
{
    Ride(3);
    NextLine();
    std::cerr
        << "Traceback (most recent call last):\n  File \"/home/crash.py\", line 30, in <module>\n"
           "  File \"/home/crash.py\", line 12, in choose\n  File \"/lib/random.py\", line 370, in choice\n"
           "IndexError: no way is free\n";
    std::exit(1);
}

void Hang()
{
    Ride(3);
    NextLine();
    // Line by line, a busy Wine passes on too little before the time is up to call it a flood.
    std::string flood;
    for (int line = 0; line < 1000; ++line)
        flood += "still thinking\n";
    for (;;)
        std::cerr << flood;
}

/// Answers each line of JSON with the next word of the file moves.txt, or with nothing.
void FollowScript()
{
    for (std::ifstream moves("moves.txt");;)
    {
        if (NextLine().find(R"("status":"playing")") == std::string::npos)
            std::cerr << "the game is over\n";
        std::string move;
        moves >> move;
        std::cout << move << '\n' << std::flush;
    }
}
}

int main(int count, char** words)
{
    const std::map<std::string, void (*)()> manners{
        {"mouse", [] { Mouse(false).Run(); }},
        {"painter", [] { Mouse(true).Run(); }},
        {"rider", [] { Ride(100'000); }},
        {"crash", Crash},
        {"hang", Hang},
        {"silent", [] { std::this_thread::sleep_for(std::chrono::hours(1)); }},
        {"script", FollowScript}};
    manners.at(count > 1 ? words[1] : std::filesystem::path(words[0]).stem().string())();
}
