#include "games/maze/mouse/mms_protocol.h"

#include "games/core/support/text.h"
#include "games/maze/mouse/mms_sketch.h"
#include "games/maze/mouse/mouse_game.h"

namespace maze
{
namespace
{
using Words = std::vector<std::string_view>;

/// Many programs never end, but go on asking whether they have been reset.
constexpr int kMostQuestionsInARow = 1000;

/// Only spaces part them, and never tabs.
void SplitAtSpaces(std::string_view line, Words& words)
{
    words.clear();
    for (std::size_t start = line.find_first_not_of(' '); start != std::string_view::npos;
         start = line.find_first_not_of(' ', start + words.back().size()))
        words.push_back(line.substr(start, line.find(' ', start) - start));
}

/// The N that some commands may have.
int CountIn(const Words& words)
{
    return words.size() == 1 ? 1 : MmsNumber(words[1]).value_or(0);
}

std::optional<Action> MoveIn(const Words& words)
{
    static const std::map<std::string_view, Action> plainMoves{
        {"turnRight45", kSpin(1)},   {"turnRight", kSpin(2)}, {"turnRight90", kSpin(2)},
        {"turnLeft45", kSpin(-1)},   {"turnLeft", kSpin(-2)}, {"turnLeft90", kSpin(-2)},
        {"ackReset", kBackToStart()}};
    if (words[0] == "moveForward")
        return kForward(CountIn(words));
    if (words[0] == "moveForwardHalf")
        return kForwardHalf(CountIn(words));
    const auto move = plainMoves.find(words[0]);
    return move != plainMoves.end() && words.size() == 1 ? std::optional(move->second) : std::nullopt;
}

std::optional<std::string> Statistic(const Tally& tally, std::string_view name)
{
    auto statistics = tally.Statistics();
    statistics.emplace_back("score", static_cast<double>(tally.Score()) / 100);
    const auto found = std::ranges::find_if(statistics, [&](const auto& each) { return each.first == name; });
    if (found == statistics.end())
        return std::nullopt;
    std::array<char, 16> digits{};
    return std::string(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                                    found->second, std::chars_format::general, 6)
                                          .ptr);
}

std::optional<std::string> ReplyTo(const Words& words, const MouseGame& game)
{
    constexpr std::array<std::string_view, Pose::kHeadings> kSides{
        "wallFront", "wallFrontRight", "wallRight", "wallBackRight",
        "wallBack",  "wallBackLeft",   "wallLeft",  "wallFrontLeft"};
    if (const auto* side = std::ranges::find(kSides, words[0]); side != kSides.end())
    {
        const int reach = std::max(1, CountIn(words));
        return game.FreeHalfSteps(static_cast<int>(side - kSides.begin()), reach) < reach ? "true" : "false";
    }
    if (words.size() == 2)
        return words[0] == "getStat" ? Statistic(game.GetTally(), words[1]) : std::nullopt;
    if (words[0] == "mazeWidth")
        return std::to_string(game.GetMaze().GetSize().width);
    if (words[0] == "mazeHeight")
        return std::to_string(game.GetMaze().GetSize().height);
    return words[0] == "wasReset" ? std::optional("false") : std::nullopt;
}

class MmsMouse : public Interpreter
{
public:
    explicit MmsMouse(Channel& channel) : m_channel(channel) {}

    /// A move is answered once it has been made, which is at the start of the next.
    std::vector<Command> Play(const Game& game, int /*seat*/) override
    {
        const auto& mouse = game.As<MouseGame>();
        if (game.Ticks() == 0)
            m_sketch = Sketch(mouse.GetMaze().GetSize(), {});
        else
            m_channel.Send(mouse.HasCrashed() ? "crash\n" : "ack\n");
        try
        {
            return {AwaitMove(mouse)};
        }
        catch (const ProgramDone&)
        {
            return {kRetire()};
        }
    }

    const Sketch* GetSketch() const override { return &m_sketch; }

private:
    Action AwaitMove(const MouseGame& game)
    {
        for (int questions = 0; questions < kMostQuestionsInARow;)
        {
            std::string line = m_channel.Receive();
            std::erase(line, '\r');
            SplitAtSpaces(line, m_words);
            if (DrawAsMms(m_sketch, line, m_words))
                continue;
            const bool mayHaveReply = m_words.size() == 1 || m_words.size() == 2;
            if (const std::optional<Action> move = mayHaveReply ? MoveIn(m_words) : std::nullopt)
                return *move;
            if (const auto reply = mayHaveReply ? ReplyTo(m_words, game) : std::nullopt; !reply)
                m_channel.Remark(Message("it wrote %s, which is no command and gets no reply", Quoted(line)));
            else if (++questions < kMostQuestionsInARow)
                m_channel.Send(*reply + "\n");
        }
        m_channel.Remark(Message("it asked %s questions in a row without moving", kMostQuestionsInARow));
        return kRetire();
    }

    Channel& m_channel;
    Sketch m_sketch;
    Words m_words;  ///< Of the line in hand. A program may send millions, so the room for them is kept.
};
}

Protocol MmsProtocol()
{
    return {.speak = [](Channel& channel, std::span<const VerbSyntax>) -> std::unique_ptr<Interpreter> {
                return std::make_unique<MmsMouse>(channel);
            },
            .perMove = Milliseconds(5000),  // mms has no limit, so programs are in no hurry
            .mostMoves = 2000,
            .playsLevelOnce = true,
            .forfeitsBreakTies = false,
            .reported = {"reached", "score", "stats"}};
}
}
