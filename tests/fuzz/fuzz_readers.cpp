// libFuzzer's entry point for the reader that $FORMCADE_FUZZ names: level, maze, replay, contest or map.
// tools/fuzz runs it.
#include "forms/files/text_files.h"
#include "games/catalogue.h"
#include "games/core/choice.h"
#include "games/core/contest/contest.h"
#include "games/core/replay/timeline.h"
#include "games/cure/geography/chart.h"
#include "games/cure/geography/world_builder.h"

#include <cstdlib>

using namespace cure;

namespace
{
void PlayBriefly(const GameType& type, const Level& level)
{
    type.check(level).RequirePlayable();
    Run run(type, MakeSetup(type, {level}, 1));
    for (int tick = 0; tick < 30; ++tick)
        run.Tick();
    ReplayText(run);
}

/// Anything but an InputError is a fault.
void Refusable(const std::function<void()>& read)
{
    try
    {
        read();
    }
    catch (const InputError&)
    {
    }
}
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const char* const chosen = std::getenv("FORMCADE_FUZZ");
    const std::string_view reader = chosen == nullptr ? "level" : chosen;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (reader == "replay")
        Refusable([&] {
            const Replay replay = ReadReplay(DecodeText(bytes), AllGames());
            if (replay.ticks < 20'000)
                Verified(replay);
        });
    else if (reader == "contest")
        Refusable([&] { RequirePlayable(ReadContest(DecodeText(bytes), AllGames())); });
    else if (reader == "map")
        Refusable([&] {
            const Level level = ReadMapLevel(DecodeText(bytes));
            const Chart chart(WorldOf(level));
            PlayBriefly(FindGame("cure"), level);
        });
    else if (reader == "maze")
        Refusable([&] {
            const GameType& maze = FindGame("maze");
            const std::optional<Level> binary = maze.binaryFormat.value().read(bytes);
            PlayBriefly(maze, binary ? *binary : maze.ParseLevel(DecodeText(bytes)));
        });
    else
        for (const GameType* type : AllGames())
            if (!type->ownFormat)
                Refusable([&] { PlayBriefly(*type, ReadLevel(DecodeText(bytes), type->syntax)); });
    return 0;
}
