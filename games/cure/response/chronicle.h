// Every outbreak of a game, and which came from which, so that the summary can say what decided it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace cure
{
/// A flare-up, with all the outbreaks that were carried from it.
struct Chain
{
    std::size_t country = 0;
    int day = 0;
    std::optional<int> firstTeamDay;  ///< In that country, while its outbreak lasted.
    int outbreaks = 0;
    std::int64_t cases = 0;
};

struct Story
{
    int outbreaks = 0;
    int stampedOut = 0;
    int daysOfDisobedience = 0;
    Chain worst;
};

class Chronicle
{
public:
    explicit Chronicle(std::size_t countries = 0) : m_latest(countries) {}

    /// `source` is the country that it was carried from.
    void Begin(std::size_t country, int day, std::optional<std::size_t> source);
    void AddCases(std::size_t country, std::int64_t cases) { ChainIn(country).cases += cases; }
    void NoteTeam(std::size_t country, int day);
    void NoteStampedOut() { ++m_story.stampedOut; }
    void NoteDisobedience() { ++m_story.daysOfDisobedience; }

    Story GetStory() const;

private:
    struct Outbreak
    {
        std::size_t chain = 0;
        bool isFlareUp = false;
    };

    Chain& ChainIn(std::size_t country) { return m_chains[m_latest[country].chain]; }

    std::vector<Chain> m_chains;
    std::vector<Outbreak> m_latest;  ///< In each country.
    Story m_story;
};
}
