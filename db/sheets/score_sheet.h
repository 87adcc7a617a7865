// One table's scores as a sheet.
#pragma once

#include "db/score_store.h"
#include "db/sheets/sheet.h"

struct GameTable
{
    const GameType* game = nullptr;
    ScoreTable table;

    /// Such as "Snake: Normal speed".
    Message Title() const { return Joined({game->title, game->TitleOf(table)}, ": "); }
};

/// Its columns are the rank, the name, the game's own, the date, and for some games the level. Whom a win was
/// against, who played, and the mark of an unproven score follow if any row needs them.
class ScoreSheet : public Sheet
{
public:
    ScoreSheet(const GameType& game, ScoreTable table, std::vector<ScoreRow> rows);

    const GameType& GetGame() const { return *m_game; }
    const ScoreTable& Table() const { return m_table; }
    const ScoreRow& Row(std::size_t row) const { return (*m_rows)[IndexOf(row)]; }
    /// In English, without the game's name.
    std::string TableTitle() const { return m_game->TitleOf(m_table).English(); }
    /// The game's own columns, and in a contest the time, which breaks ties there.
    std::vector<ScoreColumn> FigureColumns() const;

private:
    template <class Read>
    auto OfRow(Read read) const;
    void AddFigures();
    void AddRemarks();

    const GameType* m_game;
    ScoreTable m_table;
    std::shared_ptr<const std::vector<ScoreRow>> m_rows;  ///< The columns share them.
};

/// The game's own tables in their order, then the other played ones. So one of older rules shows only with
/// rows.
std::vector<ScoreTable> AllTables(const GameType& game, const std::vector<ScoreTable>& played);
