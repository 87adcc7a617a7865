// What a game reports of each tick, for sounds and effects. A level's harms also count for its stars.
#pragma once

#include "games/core/board/fine_point.h"

#include <optional>
#include <string_view>

/// What an event means for the player. It is all that shared code needs to know of it.
enum class Tone : std::uint8_t
{
    Neutral,
    Gain,
    Harm,
    Progress
};

/// A game declares each kind of its events as a constant.
struct EventType
{
    std::string_view name;
    Tone tone = Tone::Neutral;

    friend bool operator==(const EventType&, const EventType&) = default;
};

inline constexpr EventType kLevelEntered{"level entered", Tone::Progress};
/// The player starts the level again from its beginning, and needs a moment to get ready.
inline constexpr EventType kSentBack{"sent back"};
inline constexpr EventType kGameEnded{"game ended"};

struct Event
{
    EventType what;
    std::optional<FinePoint> where;  ///< None if it concerns the whole field.
    int player = 0;                  ///< To whom it happened.

    friend bool operator==(const Event&, const Event&) = default;
};

/// In the order in which they happened.
using Events = std::vector<Event>;

inline void Append(Events& events, const Events& more)
{
    events.insert(events.end(), more.begin(), more.end());
}
