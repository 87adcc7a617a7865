#include "db/sheets/standings_sheet.h"

#include "games/core/support/text.h"

namespace
{
/// More would not fit across a page.
constexpr std::size_t kMostTableColumns = 12;

std::string RuleText(std::size_t players)
{
    const std::string count = std::to_string(players);
    return "Each player's best result in each table counts. First place earns as many points as there are "
           "players (" +
           count +
           "), and each place below it one less. Equal results share the higher place. "
           "No result earns nothing, nor does an unproven one.";
}
}

StandingsSheet StandingsSheet::AddUp(const ScoreStore& store, std::string title,
                                     const std::vector<GameTable>& tables, bool peopleOnly)
{
    std::vector<std::vector<ScoreRow>> bests;
    std::map<std::string, Entry> players;
    for (const auto& [game, table] : tables)
        for (const ScoreRow& row : bests.emplace_back(store.List(BestQuery(*game, table, peopleOnly))))
            players.try_emplace(row.nameKey,
                                Entry{row.name, row.nameKey, std::vector<std::int64_t>(tables.size())});

    for (std::size_t table = 0; table < tables.size(); ++table)
        for (const ScoreRow& row : bests[table])
        {
            Entry& entry = players.at(row.nameKey);
            entry.points[table] = std::ssize(players) + 1 - row.rank;
            entry.total += entry.points[table];
        }

    std::vector<Entry> entries;
    entries.reserve(players.size());
    for (auto& [key, entry] : players)
        entries.push_back(std::move(entry));
    std::ranges::stable_sort(entries, std::greater(), &Entry::total);
    return {std::move(title), tables, std::move(entries)};
}

StandingsSheet::StandingsSheet(std::string title, const std::vector<GameTable>& tables,
                               std::vector<Entry> entries)
    : Sheet(std::move(title), entries.size()),
      m_entries(std::make_shared<const std::vector<Entry>>(std::move(entries)))
{
    std::vector<std::int64_t> totals(RowCount());
    std::ranges::transform(*m_entries, totals.begin(), &Entry::total);
    AddColumn(Figures("Rank", [ranks = SharedRanks(totals)](std::size_t index) { return ranks[index]; }));
    AddColumn({.heading = "Name",
               .text = [rows = m_entries](std::size_t index) { return (*rows)[index].name; },
               .sortText = [rows = m_entries](std::size_t index) { return (*rows)[index].nameKey; }});
    AddColumn(Figures("Points", [totals](std::size_t index) { return totals[index]; }));
    AddNote(RuleText(RowCount()));

    if (tables.size() > kMostTableColumns)
    {
        std::vector<std::string> titles(tables.size());
        std::ranges::transform(tables, titles.begin(), &GameTable::Title);
        AddNote(Printable(std::to_string(tables.size()) + " tables: " + Join(titles, "; "), 600));
        return;
    }
    for (std::size_t table = 0; table < tables.size(); ++table)
    {
        const std::string heading = "T" + std::to_string(table + 1);
        AddColumn(Figures(
            heading, [rows = m_entries, table](std::size_t index) { return (*rows)[index].points[table]; }));
        AddNote(heading + " = " + Printable(tables[table].Title(), 160));
    }
}
