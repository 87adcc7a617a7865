// Tron's options.
#pragma once

#include "games/core/setup.h"

namespace tron
{
/// Who steers a rider: a person, or one of the ladder's computers, the weakest first.
enum class Pilot
{
    Person,
    Moth,
    Mole,
    Wasp,
    Fox,
    Owl,
    Champion
};

inline constexpr std::array kComputers{Pilot::Moth, Pilot::Mole, Pilot::Wasp,
                                       Pilot::Fox,  Pilot::Owl,  Pilot::Champion};

/// Its value among those of a PilotOption.
OptionValue ValueOf(Pilot pilot);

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
