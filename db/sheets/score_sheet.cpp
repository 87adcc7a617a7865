#include "db/sheets/score_sheet.h"

#include <numeric>

namespace
{
/// Sorting the keys beside their rows' positions keeps the comparisons in the processor's cache.
template <class KeyOf>
std::vector<std::size_t> OrderBy(const std::vector<ScoreRow>& rows, bool ascending, KeyOf keyOf)
{
    std::vector<std::pair<decltype(keyOf(rows[0])), std::size_t>> keyed;
    keyed.reserve(rows.size());
    for (const ScoreRow& row : rows)
        keyed.emplace_back(keyOf(row), keyed.size());
    std::ranges::stable_sort(keyed, [&](const auto& a, const auto& b) {
        return ascending ? a.first < b.first : b.first < a.first;
    });

    std::vector<std::size_t> order(rows.size());
    std::ranges::transform(keyed, order.begin(), [](const auto& entry) { return entry.second; });
    return order;
}
}

ScoreSheet::ScoreSheet(const GameType& game, ScoreTable table, std::vector<ScoreRow> rows)
    : m_game(&game), m_table(std::move(table)), m_rows(std::move(rows)), m_order(m_rows.size())
{
    std::iota(m_order.begin(), m_order.end(), 0);
}

std::string ScoreSheet::Heading(std::size_t column) const
{
    if (column <= kNameColumn)
        return column == 0 ? "Rank" : "Name";
    if (column > DateColumn())
        return m_game->scores.levelColumn;
    return IsNumeric(column) ? m_game->scores.columns[column - 2].title : "Date";
}

std::int64_t ScoreSheet::Number(const ScoreRow& row, std::size_t column) const
{
    if (column == 0)
        return row.rank;
    return IsNumeric(column) ? m_game->scores.columns[column - 2].value(row.values)
                             : row.playedAt.time_since_epoch().count();
}

std::string ScoreSheet::Text(std::size_t row, std::size_t column) const
{
    if (column <= kNameColumn)
        return column == 0 ? std::to_string(Row(row).rank) : Row(row).name;
    if (column > DateColumn())
        return Row(row).level;
    return IsNumeric(column) ? m_game->scores.columns[column - 2].text(Number(Row(row), column))
                             : LocalDateText(Row(row).playedAt);
}

void ScoreSheet::SortBy(std::size_t column, bool ascending)
{
    if (column == kNameColumn || column > DateColumn())
        m_order = OrderBy(m_rows, ascending, [&](const ScoreRow& row) {
            return std::string_view(column == kNameColumn ? row.nameKey : row.level);
        });
    else
        m_order = OrderBy(m_rows, ascending, [&](const ScoreRow& row) { return Number(row, column); });
}

std::vector<ScoreTable> AllTables(const GameType& game, const std::vector<ScoreTable>& played)
{
    std::vector<ScoreTable> tables = game.tables(game);
    for (const ScoreTable& table : played)
        if (std::ranges::count(tables, table.key, &ScoreTable::key) == 0)
            tables.push_back(table);
    return tables;
}
