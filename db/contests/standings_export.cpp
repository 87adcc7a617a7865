#include "db/contests/standings_export.h"

#include "games/core/support/json.h"
#include "games/core/support/text.h"

namespace
{
using SharedRows = std::shared_ptr<const std::vector<Standings::Row>>;

Message RuleOf(const Standings& standings)
{
    if (!standings.season)
        return Message(
            "Each pupil's best result in each round counts. First place earns as many points as there are "
            "pupils (%s), and each place below it one less. Equal results share the higher place.",
            standings.weeks.front().ranking.players);
    const int best = standings.season->bestWeeks;
    return best == 0 ? Message("The points are the sum of each contest's own points.")
                     : Message(Plural("The points are those of each pupil's best contest (%s).",
                                      "The points are the sum of each pupil's best %s contests."),
                               best);
}

/// It has no name that has been left out, as it is printed.
Sheet BareSheet(const Standings& standings, const SharedRows& rows, Headings headings)
{
    Sheet sheet(Message("Standings - %s", standings.Name()), rows->size());
    sheet.AddColumn(Sheet::Figures(HeadingFor(headings, "rank", Message("Rank")),
                                   [rows](std::size_t index) { return (*rows)[index].rank; }));
    sheet.AddColumn({HeadingFor(headings, "name", Message("Name")),
                     [rows](std::size_t index) { return Verbatim((*rows)[index].name.Text()); }});
    sheet.AddColumn(Sheet::Figures(HeadingFor(headings, "points", Message("Points")),
                                   [rows](std::size_t index) { return (*rows)[index].points; }));
    sheet.AddNote(RuleOf(standings));
    sheet.AddNote(
        Message("Failed means played without finishing. Absent means that nothing was handed in for it."));
    if (const Message missing = NotHandedIn(standings); !missing.IsEmpty())
        sheet.AddNote(missing);
    return sheet;
}

/// A season's dropped week shows what it would have earned.
Message ShareText(const Standings::Share& share)
{
    if (share.points == 0)
        return share.result;
    return share.counts ? Joined({Decimal(share.points), Verbatim(" ("), share.result, Verbatim(")")}, "")
                        : Message("%s (dropped)", share.points);
}
}

Sheet SheetToRead(const Standings& standings, Headings headings)
{
    const auto rows = std::make_shared<const std::vector<Standings::Row>>(standings.rows);
    Sheet sheet = BareSheet(standings, rows, headings);
    for (std::size_t column = 0; column < standings.columns.size(); ++column)
        sheet.AddColumn(
            {.heading = standings.columns[column],
             .text = [rows, column](std::size_t index) { return ShareText((*rows)[index].shares[column]); },
             .number = [rows, column](std::size_t index) { return -(*rows)[index].shares[column].points; }});
    return sheet;
}

Sheet SheetToCompute(const Standings& standings, Headings headings)
{
    const auto rows = std::make_shared<const std::vector<Standings::Row>>(standings.rows);
    Sheet sheet = BareSheet(standings, rows, headings);
    for (std::size_t column = 0; column < standings.columns.size(); ++column)
    {
        const auto shareOf = [rows, column](std::size_t index) -> const Standings::Share& {
            return (*rows)[index].shares[column];
        };
        sheet.AddColumn(Sheet::Figures(standings.columns[column], [shareOf](std::size_t index) {
            return shareOf(index).counts ? shareOf(index).points : 0;
        }));
        sheet.AddColumn(
            {Joined({standings.columns[column], Message("Result")}, ": "), [shareOf](std::size_t index) {
                 return shareOf(index).counts ? shareOf(index).result : ShareText(shareOf(index));
             }});
    }
    return sheet;
}

std::string StandingsJson(const Standings& standings)
{
    Json rows = Json::array();
    for (const Standings::Row& row : standings.rows)
    {
        Json shares = Json::array();
        for (const Standings::Share& share : row.shares)
            shares.push_back({{"name", standings.columns[shares.size()].English()},
                              {"status", ShowingText(share.showing).English()},
                              {"result", share.result.English()},
                              {"points", share.points},
                              {"counts", share.counts}});
        rows.push_back({{"rank", row.rank},
                        {"name", row.name.Text()},
                        {"points", row.points},
                        {standings.season ? "contests" : "rounds", std::move(shares)}});
    }
    return JsonText(rows) + "\n";
}
