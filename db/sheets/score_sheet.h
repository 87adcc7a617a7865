// A list of scores as rows of text. The window, the printer, the clipboard and the console all show this.
#pragma once

#include "db/score_store.h"
#include "games/core/game_type.h"

/// Its columns are the rank, the name, the game's own, the date, and for some games the level.
class ScoreSheet
{
public:
    static constexpr std::size_t kNameColumn = 1;

    ScoreSheet(const GameType& game, ScoreTable table, std::vector<ScoreRow> rows);

    const GameType& GetGame() const { return *m_game; }
    const ScoreTable& Table() const { return m_table; }
    std::string Title() const { return m_game->title + ": " + m_table.title; }

    std::size_t DateColumn() const { return m_game->scores.columns.size() + 2; }
    std::size_t ColumnCount() const { return DateColumn() + (m_game->scores.levelColumn.empty() ? 1 : 2); }
    std::string Heading(std::size_t column) const;
    bool IsNumeric(std::size_t column) const { return column != kNameColumn && column < DateColumn(); }

    std::size_t RowCount() const { return m_order.size(); }
    const ScoreRow& Row(std::size_t row) const { return m_rows[m_order[row]]; }
    std::string Text(std::size_t row, std::size_t column) const;

    /// Numbers and dates sort by value; equal rows stay in order of rank.
    void SortBy(std::size_t column, bool ascending);

private:
    std::int64_t Number(const ScoreRow& row, std::size_t column) const;

    const GameType* m_game;
    ScoreTable m_table;
    std::vector<ScoreRow> m_rows;
    std::vector<std::size_t> m_order;
};

/// The game's own tables in their order, then the other played ones.
std::vector<ScoreTable> AllTables(const GameType& game, const std::vector<ScoreTable>& played);
