#include "db/sheets/standings_sheet.h"

#include "games/core/support/text.h"

namespace
{
/// More would not fit across a page.
constexpr std::size_t kMostTableColumns = 12;

Message RuleText(std::size_t players)
{
    return Message(
        "Each player's best result in each table counts. First place earns as many points as there are "
        "players (%s), and each place below it one less. Equal results share the higher place. "
        "No result earns nothing, nor does an unproven one.",
        players);
}

Message Shortened(const Message& text, std::size_t longest)
{
    return Message([=](const Language& language) { return Printable(text.In(language), longest); });
}
}

StandingsSheet StandingsSheet::AddUp(const ScoreStore& store, Message title,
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
    for (Ranker ranker; Entry & entry : entries)
        entry.rank = ranker.Next({-entry.total});
    return {std::move(title), tables, std::move(entries)};
}

StandingsSheet::StandingsSheet(Message title, const std::vector<GameTable>& tables,
                               std::vector<Entry> entries)
    : Sheet(std::move(title), entries.size()),
      m_entries(std::make_shared<const std::vector<Entry>>(std::move(entries)))
{
    AddColumn(
        Figures(Message("Rank"), [rows = m_entries](std::size_t index) { return (*rows)[index].rank; }));
    AddColumn({.heading = Message("Name"),
               .text = [rows = m_entries](std::size_t index) { return Verbatim((*rows)[index].name); },
               .sortText = [rows = m_entries](std::size_t index) { return (*rows)[index].nameKey; }});
    AddColumn(
        Figures(Message("Points"), [rows = m_entries](std::size_t index) { return (*rows)[index].total; }));
    AddNote(RuleText(RowCount()));

    if (tables.size() > kMostTableColumns)
    {
        std::vector<Message> titles(tables.size());
        std::ranges::transform(tables, titles.begin(), &GameTable::Title);
        AddNote(Shortened(
            Message(Plural("%s table: %s", "%s tables: %s"), tables.size(), Joined(titles, "; ")), 600));
        return;
    }
    for (std::size_t table = 0; table < tables.size(); ++table)
    {
        const Message heading = Message("T%s", table + 1);
        AddColumn(Figures(
            heading, [rows = m_entries, table](std::size_t index) { return (*rows)[index].points[table]; }));
        AddNote(Joined({heading, Shortened(tables[table].Title(), 160)}, " = "));
    }
}
