#include "games/core/programs/protocol.h"

#include "games/core/support/json.h"
#include "games/core/support/text.h"

namespace
{
/// Every command is kept for the replay, so a program that gave any number could fill the memory.
constexpr std::size_t kMostCommands = 200'000;

class JsonLines : public Interpreter
{
public:
    JsonLines(Channel& channel, std::span<const VerbSyntax> verbs) : m_channel(channel), m_verbs(verbs) {}

    std::vector<Command> Play(const Game& game, int /*seat*/) override
    {
        const std::string line = Ask(m_channel, LineOf(game));
        try
        {
            std::vector<Command> commands = ParseCommands(line, m_verbs);
            if ((m_given += commands.size()) > kMostCommands)
                throw Forfeit(Message("it gave more than %s commands in one game", kMostCommands));
            Rehearse(game, commands);
            return commands;
        }
        catch (const InputError& error)
        {
            const Message refusal = Message("it answered %s, but %s", Quoted(Trim(line)), error.Cause());
            const Message advice =
                game.Ticks() == 0 && SplitWords(line).size() > 2
                    ? Message("Whatever a program prints to its standard output is taken for an answer")
                : IsSteered(game) ? Message("Try up, right, down or left")
                                  : Message();
            throw Forfeit(advice.IsEmpty() ? refusal : Joined({refusal, advice}, ". "));
        }
    }

    void TellEnd(const Game& game) override
    {
        m_channel.Send(LineOf(game));
        m_channel.Close();
    }

private:
    static std::string LineOf(const Game& game) { return JsonText(game.State()) + "\n"; }

    static bool IsSteered(const Game& game)
    {
        try
        {
            Rehearse(game, {Steer()});
            return true;
        }
        catch (const InputError&)
        {
            return false;
        }
    }

    /// Only the game knows whether it has a command, such as the purchase of some upgrade.
    static void Rehearse(const Game& game, const std::vector<Command>& commands)
    {
        if (commands.empty())
            return;
        const std::unique_ptr<Game> copy = game.Clone();
        for (const Command& command : commands)
            copy->Apply(command);
    }

    Channel& m_channel;
    std::span<const VerbSyntax> m_verbs;
    std::size_t m_given = 0;
};
}

std::unique_ptr<Interpreter> SpeakJsonLines(Channel& channel, std::span<const VerbSyntax> verbs)
{
    return std::make_unique<JsonLines>(channel, verbs);
}

std::string Ask(Channel& channel, std::string_view question)
{
    channel.Send(question);
    std::string answer = channel.Receive();
    if (channel.HasLine())
        channel.Remark(Message("it wrote more than one line for a move, so its answers come a move late"));
    return answer;
}
