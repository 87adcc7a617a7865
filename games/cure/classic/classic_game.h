// Cure's Classic mode: one outbreak, and only upgrades to fight it with.
#pragma once

#include "games/cure/model/cure_game.h"

namespace cure
{
class ClassicGame : public CloneableGame<ClassicGame, CureGame>
{
public:
    explicit ClassicGame(const Setup& setup);

    Help HelpIn(std::size_t country, int daysAhead) const override;

private:
    void Spread(const std::vector<Trip>& trips) override;
    bool IsVirusLeft() const override { return Totals().infected > 0; }
    ScoreTable DefaultTable() const override;

    void StartOutbreak();
};

/// `difficulty` is an index into the option's values.
Balance ClassicBalance(std::size_t difficulty, bool fitsMap = true);
}
