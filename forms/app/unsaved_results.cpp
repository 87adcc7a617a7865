// What a program that was stopped has left unsaved.
#include "db/kept_game_store.h"
#include "forms/app/app.h"
#include "forms/play/autosave.h"
#include "forms/widgets/messages.h"
#include "games/core/replay/timeline.h"
#include "games/core/support/files.h"

namespace
{
/// So that it neither stands in the way at every start, nor is lost.
wxString SetAside(AppContext& context, const UnsavedResult& kept, const InputError& cause)
{
    const std::filesystem::path file =
        UnusedFile(context.GetDatabase().Folder(), "unreadable-result-", std::string(".") + kReplayExtension);
    WriteFile(file, kept.replay);
    return wxString::Format(
               _("A result that had not been saved cannot be read, and has been set aside as %s."),
               ToWx(PathToUtf8(file))) +
           "\n\n" + Sentence(cause);
}

void Save(AppContext& context, const UnsavedResult& kept)
{
    const Run run = PlayBack(ReadReplay(kept.replay, context.Games()));
    const Game& game = run.GetGame();
    std::map<int, PlayerName> names;
    for (const int player : game.Humans())
        names.emplace(player, names.empty()
                                  ? context.Player().Name()
                                  : PlayerName(Message("Player %s", player + 1).In(PlayersLanguage())));
    if (const std::optional<Result> last = game.Earned())
        context.Scores().SaveAll(WithOtherResults(
            {run.Type().id, *last, names.at(last->player), kept.replay, kept.playedAt, kept.uid},
            game.AlsoEarned(), names));
}

void SaveStarsOfKeptGame(AppContext& context, const GameType& type)
{
    try
    {
        const auto [run, token] = Autosave(context.GetDatabase(), context.GetSettings(), type).Fetch();
        SaveEarlyStars(context.GetDatabase(), context.Player().Name(), type, run.GetGame(), token);
    }
    catch (const InputError&)  // none is kept, or none that plays
    {
    }
}
}

std::vector<wxString> SaveWhatWasLeft(AppContext& context)
{
    std::vector<wxString> problems;
    try
    {
        KeptGameStore store(context.GetDatabase());
        for (const UnsavedResult& result : store.Results())
        {
            try
            {
                Save(context, result);
            }
            catch (const InputError& error)
            {
                problems.push_back(SetAside(context, result, error));
            }
            store.DiscardResult(result.uid);
        }
        for (const GameType* type : context.Games())
            if (type->stars && type->stars->comeEarly)
                SaveStarsOfKeptGame(context, *type);
    }
    catch (const StoreError&)  // ShowNotices tells why, and it is all there the next time
    {
    }
    context.JudgeStars();
    return problems;
}
