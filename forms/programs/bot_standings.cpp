#include "forms/programs/bot_standings.h"

#include "db/sheets/score_export.h"
#include "games/core/support/json.h"

#include <cmath>

BotStandings::BotStandings(const TournamentPlan& plan) : m_game(*plan.game)
{
    for (const Entrant& entrant : plan.entrants)
        m_rows.push_back({entrant.name.Text()});
}

void BotStandings::Add(const GameReport& report)
{
    const bool hasWinner = std::ranges::any_of(report.sides, &GameReport::Side::hasWon);
    for (const GameReport::Side& side : report.sides)
    {
        Row& row = m_rows[side.entrant];
        ++row.played;
        ++(side.hasWon ? row.won : hasWinner || side.hasForfeited ? row.lost : row.drawn);
        row.forfeits += side.hasForfeited ? 1 : 0;
    }
    if (m_game.protocol.isDuel)
        return;

    Row& row = m_rows[report.sides.front().entrant];
    Json run{{"level", report.level}, {"seed", report.seed}};
    run.update(ParseJson(report.lastState));
    run["outcome"] = report.outcome.English();
    row.runs.push_back(JsonText(run));
    if (report.merit)
    {
        ++row.results;
        row.meritSum = {row.meritSum.major + report.merit->major, row.meritSum.minor + report.merit->minor};
        row.msSum += report.ms;
        row.scoreSum += report.figure;
    }
}

std::optional<std::int64_t> BotStandings::Row::MeanScore() const
{
    if (results == 0)
        return std::nullopt;
    return std::llround(100 * scoreSum / static_cast<double>(results));
}

/// Means, as after a stop some have played more games than others. The time comes last, as a forfeit cuts it
/// short.
std::array<double, 5> BotStandings::PlaceOf(const Row& row) const
{
    const auto mean = [](std::int64_t sum, std::int64_t count) {
        return static_cast<double>(sum) / static_cast<double>(std::max<std::int64_t>(1, count));
    };
    if (m_game.protocol.isDuel)
        return {-mean(2 * row.won + row.drawn, row.played)};
    return {-mean(row.results, row.played), mean(row.meritSum.major, row.results),
            mean(row.meritSum.minor, row.results),
            m_game.protocol.forfeitsBreakTies ? mean(row.forfeits, row.played) : 0,
            mean(row.msSum, row.results)};
}

std::vector<BotStandings::Row> BotStandings::Ranked() const
{
    std::vector<Row> rows = m_rows;
    std::ranges::stable_sort(rows, {}, std::bind_front(&BotStandings::PlaceOf, this));
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index].rank = index > 0 && PlaceOf(rows[index]) == PlaceOf(rows[index - 1])
                               ? rows[index - 1].rank
                               : static_cast<std::int64_t>(index) + 1;
    return rows;
}

Sheet BotStandings::AsSheet(Headings headings) const
{
    const auto rows = std::make_shared<const std::vector<Row>>(Ranked());
    const bool isDuel = m_game.protocol.isDuel;
    Sheet sheet(isDuel ? Message("%s tournament: a draw counts as half a win", m_game.title)
                       : Message("%s tournament", m_game.title),
                rows->size());
    const auto addCount = [&](const char* key, const Message& words, std::int64_t Row::*count) {
        sheet.AddColumn(Sheet::Figures(HeadingFor(headings, key, words),
                                       [rows, count](std::size_t index) { return (*rows)[index].*count; }));
    };
    addCount("rank", Message("Rank"), &Row::rank);
    sheet.AddColumn({HeadingFor(headings, "name", Message("Name")),
                     [rows](std::size_t index) { return Verbatim((*rows)[index].name); }});
    addCount("won", Message("Wins"), &Row::won);
    if (isDuel)
    {
        addCount("drawn", Message("Draws"), &Row::drawn);
        addCount("lost", Message("Losses"), &Row::lost);
    }
    else
        sheet.AddColumn(
            {.heading = HeadingFor(headings, "score", Message("Mean score")),
             .text =
                 [rows](std::size_t index) {
                     const std::optional<std::int64_t> mean = (*rows)[index].MeanScore();
                     return mean ? Decimal(*mean, 2) : Message();
                 },
             .number = [rows](std::size_t index) { return (*rows)[index].MeanScore().value_or(0); },
             .isFigure = true});
    if (std::ranges::any_of(*rows, [](const Row& row) { return row.msSum > 0; }))
    {
        const auto mean = [rows](std::size_t index) {
            return (*rows)[index].msSum / std::max<std::int64_t>(1, (*rows)[index].results);
        };
        sheet.AddColumn({.heading = HeadingFor(headings, "seconds", Message("Seconds")),
                         .text = [mean](std::size_t index) { return SecondsText(mean(index)); },
                         .number = mean,
                         .isFigure = true});
    }
    addCount("forfeits", Message("Forfeits"), &Row::forfeits);
    return sheet;
}

std::string BotStandings::AsJson() const
{
    if (m_game.protocol.isDuel)
        return SheetJson(AsSheet(Headings::Keys));
    Json rows = Json::array();
    for (const Row& row : Ranked())
    {
        const std::optional<std::int64_t> mean = row.MeanScore();
        Json runs = Json::array();
        std::ranges::transform(row.runs, std::back_inserter(runs), ParseJson);
        rows.push_back({{"rank", row.rank},
                        {"name", row.name},
                        {"won", row.won},
                        {"score", mean ? Json(static_cast<double>(*mean) / 100) : Json()},
                        {"forfeits", row.forfeits},
                        {"runs", std::move(runs)}});
    }
    return JsonText(rows) + "\n";
}
