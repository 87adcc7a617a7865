// Several tables added up.
#pragma once

#include "db/sheets/score_sheet.h"

/// With N players in all, place P in a table earns N + 1 - P points. Its notes state that rule, and name the
/// tables. The columns are the rank, the name, the points, and for up to twelve tables the points of each.
class StandingsSheet : public Sheet
{
public:
    struct Entry
    {
        std::string name;
        std::string nameKey;
        std::vector<std::int64_t> points;  ///< By table.
        std::int64_t total = 0;
        std::int64_t rank = 0;
    };

    /// Throws StoreError.
    static StandingsSheet AddUp(const ScoreStore& store, Message title, const std::vector<GameTable>& tables,
                                bool peopleOnly);

    const Entry& Row(std::size_t row) const { return (*m_entries)[IndexOf(row)]; }

private:
    StandingsSheet(Message title, const std::vector<GameTable>& tables, std::vector<Entry> entries);

    std::shared_ptr<const std::vector<Entry>> m_entries;  ///< The columns share them.
};
