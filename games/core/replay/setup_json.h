// A game and its setup as JSON fields, which a replay and each round of a contest have alike.
#pragma once

#include "games/core/game_type.h"
#include "games/core/support/json.h"

Json SetupJson(const GameType& type, const Setup& setup);

/// Reads the fields of one kind of file. Everything throws InputError, naming that kind.
struct FieldReader
{
    Phrase subject;  ///< Such as "the replay".

    /// Parses the text, and gives it to `read`. A field that is missing or of the wrong type is damage.
    template <class Read>
    auto Parse(std::string_view text, Read read) const
    {
        try
        {
            return read(ParseJson(text));
        }
        catch (const Json::exception& error)
        {
            throw Damage(error);
        }
    }

    std::int64_t WholeNumber(const Json& value, const Message& what, std::int64_t lowest,
                             std::int64_t highest) const;
    void RequireKnownVersion(const Json& version, const Message& what, int newest) const;
    /// These two read what SetupJson wrote.
    const GameType& ReadGame(const Json& json, const GameTypes& types) const;
    Setup ReadSetup(const Json& json, const GameType& type) const;

    InputError Damage(const Json::exception& error) const;
};
