// Tron's options.
#pragma once

#include "games/core/setup.h"

namespace tron
{
/// Who steers a rider, in the order of the options' values.
enum class Pilot
{
    Person,
    Easy,
    Normal,
    Champion
};

/// In the order that game codes count on.
std::vector<OptionType> TronOptions();
/// `--difficulty` sets rider two's.
OptionType PilotOption(std::size_t rider);

Pilot PilotOf(const Options& options, std::size_t rider);
std::size_t RiderCount(const Options& options);
bool IsClassicIn(const Options& options);
/// The rounds that win the match.
int RoundsToWin(const Options& options);
bool ChangesArena(const Options& options);
int StepMsIn(const Options& options);
}
