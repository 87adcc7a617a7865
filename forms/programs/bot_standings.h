// Ranks the bots of a tournament by the games that have been played so far.
#pragma once

#include "db/sheets/sheet.h"
#include "forms/programs/game_report.h"
#include "forms/programs/schedule.h"

class BotStandings
{
public:
    explicit BotStandings(const TournamentPlan& plan);

    void Add(const GameReport& report);
    Sheet AsSheet(Headings headings) const;
    /// The sheet's rows. For those who play alone, each also has its `runs`.
    std::string AsJson() const;

private:
    struct Row
    {
        std::string name;
        std::int64_t rank = 0;
        std::int64_t played = 0;
        std::int64_t won = 0;
        std::int64_t drawn = 0;
        std::int64_t lost = 0;
        std::int64_t forfeits = 0;

        // The sums are of the games that earned a result.
        std::int64_t results = 0;
        Merit meritSum;
        std::int64_t msSum = 0;
        double scoreSum = 0;
        std::vector<std::string> runs;  ///< JSON objects.

        /// In hundredths.
        std::optional<std::int64_t> MeanScore() const;
    };

    /// Lower is better.
    std::array<double, 5> PlaceOf(const Row& row) const;
    std::vector<Row> Ranked() const;

    const GameType& m_game;
    std::vector<Row> m_rows;  ///< By entrant.
};
