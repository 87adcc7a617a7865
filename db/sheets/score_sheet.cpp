#include "db/sheets/score_sheet.h"

#include <algorithm>

/// Turns a function of a ScoreRow into one of its index.
template <class Read>
auto ScoreSheet::OfRow(Read read) const
{
    return [rows = m_rows, read](std::size_t index) { return std::invoke(read, (*rows)[index]); };
}

ScoreSheet::ScoreSheet(const GameType& game, ScoreTable table, std::vector<ScoreRow> rows)
    : Sheet(GameTable{&game, table}.Title(), rows.size()), m_game(&game), m_table(std::move(table)),
      m_rows(std::make_shared<const std::vector<ScoreRow>>(std::move(rows)))
{
    AddColumn(Figures(Message("Rank"), OfRow(&ScoreRow::rank)));
    AddColumn({.heading = Message("Name"),
               .text = OfRow([](const ScoreRow& row) { return Verbatim(row.name); }),
               .sortText = OfRow(&ScoreRow::nameKey)});
    AddFigures();
    AddColumn({Message("Date"), OfRow([](const ScoreRow& row) { return Dated(row.playedAt); }),
               OfRow([](const ScoreRow& row) { return row.playedAt.time_since_epoch().count(); })});
    if (!game.scores.levelColumn.IsEmpty())
        AddColumn(
            {game.scores.levelColumn, OfRow([](const ScoreRow& row) { return FromStored(row.level); })});
    AddRemarks();
}

std::vector<ScoreColumn> ScoreSheet::FigureColumns() const
{
    std::vector<ScoreColumn> columns = m_game->scores.columns;
    if (const ScoreColumn seconds = SecondsColumn();
        IsRound(m_table) && std::ranges::count(columns, seconds.key, &ScoreColumn::key) == 0)
        columns.push_back(seconds);
    return columns;
}

void ScoreSheet::AddFigures()
{
    for (const ScoreColumn& column : FigureColumns())
        AddColumn(
            {.heading = column.title,
             .text = OfRow([column](const ScoreRow& row) { return column.text(column.value(row.values)); }),
             .number = OfRow([value = column.value](const ScoreRow& row) { return value(row.values); }),
             .isFigure = true});
}

void ScoreSheet::AddRemarks()
{
    const auto against = [text = m_game->scores.against](const ScoreRow& row) { return text(row.values); };
    if (m_game->scores.against != nullptr &&
        !std::ranges::all_of(
            *m_rows, [](const Message& text) { return text == Message(); }, against))
        AddColumn({Message("Against"), OfRow(against)});

    if (std::ranges::count(*m_rows, PlayedBy::Person, &ScoreRow::playedBy) < std::ssize(*m_rows))
        AddColumn({Message("Played by"),
                   OfRow([](const ScoreRow& row) { return Message(PlayedByText(row.playedBy)); })});

    if (std::ranges::any_of(*m_rows, &ScoreRow::isUnproven))
    {
        AddColumn({Message("Note"), OfRow([](const ScoreRow& row) {
                       return row.isUnproven ? Message("unproven") : Message();
                   })});
        AddNote(Message(
            "An unproven score was merged with no replay that gives its result. Standings leave it out."));
    }
}

std::vector<ScoreTable> AllTables(const GameType& game, const std::vector<ScoreTable>& played)
{
    std::vector<ScoreTable> tables = game.CurrentTables();
    for (const ScoreTable& table : played)
        if (std::ranges::count(tables, table.id, &ScoreTable::id) == 0)
            tables.push_back(table);
    return tables;
}
