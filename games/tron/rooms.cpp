#include "games/tron/rooms.h"

#include "games/core/board/path_search.h"
#include "games/tron/arena.h"

namespace tron
{
std::optional<std::size_t> Rooms::Leader() const
{
    const auto largest = std::ranges::max_element(sizes);
    return std::ranges::count(sizes, *largest) == 1
               ? std::optional(static_cast<std::size_t>(largest - sizes.begin()))
               : std::nullopt;
}

std::optional<Rooms> RoomsOf(const Grid<char>& board, const std::vector<std::optional<Cell>>& heads)
{
    Rooms rooms{Grid<char>(board.GetSize(), '.'), std::vector<int>(heads.size())};
    for (std::size_t rider = 0; rider < heads.size(); ++rider)
    {
        const std::optional<Cell>& head = heads[rider];
        if (!head)
            continue;
        const Grid<int> steps =
            DistancesOver(board.GetSize(), *head, [&](Cell cell) { return board[cell] == '.'; });
        for (const Cell cell : board.Cells())
        {
            if (steps[cell] <= 0)
                continue;
            if (std::exchange(rooms.owners[cell], SymbolOf(rider)) != '.')
                return std::nullopt;
            ++rooms.sizes[rider];
        }
    }
    return rooms;
}
}
