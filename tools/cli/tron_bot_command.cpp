#include "forms/files/text_files.h"
#include "games/core/support/text.h"
#include "games/tron/engine.h"
#include "tools/cli/commands.h"

#include <iostream>

using namespace tron;

namespace
{
/// Reads the turns of the 2010 Google AI Challenge protocol, and judges each line as it comes.
class TurnReader
{
public:
    /// None when the input ends between turns.
    std::optional<Position> Next()
    {
        std::optional<std::string> line = NextLine();
        while (line && Trim(*line).empty())
            line = NextLine();
        if (!line)
            return std::nullopt;

        const std::vector<std::string> words = SplitWords(*line);
        const auto number = [&](std::size_t index) {
            return words.size() == 2 ? ParseNumber<int>(words[index]).value_or(0) : 0;
        };
        const Size size{number(0), number(1)};
        if (size.width < 1 || size.height < 1 || size.LongerSide() > kLargestSide)
            throw InputError(
                Message("expected a width and a height from 1 to 256, but got %s", Quoted(*line)), m_line);

        Level level{.board = Grid<char>(size, '#')};
        for (int y = 0; y < size.height; ++y)
            ReadRow(level, y);
        Position position{Grid<bool>(size, false), level.Only('1', Message("rider")),
                          level.Only('2', Message("opponent"))};
        for (const Cell cell : size.Cells())
            position.free[cell] = level.board[cell] == ' ' || level.board[cell] == '.';
        return position;
    }

private:
    std::optional<std::string> NextLine()
    {
        std::string line;
        if (!std::getline(std::cin, line))
            return std::nullopt;
        ++m_line;
        if (line.ends_with('\r'))
            line.pop_back();
        return DecodeText(line);
    }

    void ReadRow(Level& level, int y)
    {
        const std::optional<std::string> row = NextLine();
        if (!row)
            throw InputError(Message("the input ends in the middle of a map"), m_line);
        const auto width = static_cast<std::size_t>(level.board.GetSize().width);
        if (row->find_first_not_of("#12. ") != std::string::npos)
            throw InputError(Message("a map is made of #, 1, 2 and spaces, but got %s", Quoted(*row)),
                             m_line);
        if (row->size() < width || row->find_first_not_of(' ', width) != std::string::npos)
            throw InputError(Message("this row has %s characters instead of %s", row->size(), width), m_line);
        level.lines.push_back(m_line);
        for (std::size_t x = 0; x < width; ++x)
            level.board[{static_cast<int>(x), y}] = (*row)[x];
    }

    int m_line = 0;
};
}

int TronBotCommand(Milliseconds time)
{
    using Clock = std::chrono::steady_clock;
    TurnReader reader;
    Engine engine;
    try
    {
        while (const std::optional<Position> position = reader.Next())
        {
            // A little is kept back for answering.
            const Clock::time_point deadline = Clock::now() + std::chrono::microseconds(time) * 97 / 100;
            const auto way =
                engine.Choose(*position, Effort(INT64_MAX, [&] { return Clock::now() >= deadline; }));
            std::cout << static_cast<int>(way.value_or(Direction::Up)) + 1 << '\n' << std::flush;
        }
    }
    catch (const InputError& error)
    {
        throw InputError(Message("line %s of the input: %s", error.Line(), CauseOf(error)));
    }
    return 0;
}
