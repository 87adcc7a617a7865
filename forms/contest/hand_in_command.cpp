#include "forms/contest/hand_in_command.h"

#include "db/contests/standings.h"
#include "forms/play/contest_places.h"
#include "forms/widgets/handing_in.h"
#include "forms/widgets/messages.h"

namespace
{
wxString ReceiptText(const Contest& contest, const RankedPupil& pupil, const std::filesystem::path& file)
{
    wxString done;
    wxString unfinished;
    for (std::size_t index = 0; const ContestRound& round : contest.rounds)
    {
        const RoundPlace& place = pupil.rounds[index++];
        const wxString result = place.best                         ? Worded(PlaceText(round, place))
                                : place.showing == Showing::Absent ? _("not played")
                                                                   : _("tried, but no result yet");
        (place.best ? done : unfinished) += "\n    " + Worded(RoundTitle(round)) + L" – " + result;
    }
    const Workstation here = ThisWorkstation();
    return wxString::Format(_("Handed in for %s:"), ToWx(pupil.name.Text())) + done +
           (unfinished.empty() ? wxString() : "\n\n" + _("Unfinished:") + unfinished) + "\n\n" +
           wxString::Format(_("The file is %s. It names this PC, %s, and your login, %s. From now on, each "
                              "new score updates it."),
                            ToWx(PathToUtf8(file)), ToWx(here.pc), ToWx(here.login));
}

/// Whatever a teacher has corrected. None if the player has played no round.
std::optional<RankedPupil> OwnShowing(AppContext& context, const Contest& contest)
{
    const ContestRanking ranking = Rank(contest, AttemptsIn(context.GetDatabase(), contest.id), {});
    const RankedPupil* own = ranking.Find(context.Player().Name().Key());
    return own == nullptr || own->attempts.empty() ? std::nullopt : std::optional(*own);
}
}

void HandInAndTell(wxWindow* parent, AppContext& context, const Contest& contest, bool asksFolder)
{
    const PlayerName player = context.Player().Name();
    const std::optional<RankedPupil> pupil = OwnShowing(context, contest);
    if (!pupil)
        throw InputError(
            Message("there is nothing to hand in for %s yet; play a round first", player.Text()));

    ContestPlaces places(context.GetSettings(), contest.id);
    std::filesystem::path folder = asksFolder ? std::filesystem::path() : places.Folder();
    std::filesystem::path file;
    while (file.empty())
    {
        if (folder.empty())
        {
            const std::vector<std::filesystem::path> chosen =
                AskFolder(parent, _("Choose a Folder to Hand In To"));
            if (chosen.empty())
                return;
            folder = chosen.front();
        }
        try
        {
            file = WriteHandIn(parent, context, contest, player, folder);
        }
        catch (const std::runtime_error& error)
        {
            if (!Confirm(parent, _("Nothing has been handed in.") + " " + Sentence(error),
                         _("Choose Another &Folder...")))
                return;
            folder.clear();
        }
    }
    if (folder != places.Folder())
        places.SetFolder(folder);
    places.SetHandedIn(player);
    context.GetSettings().Flush();
    ShowInformation(parent, _("Handed In"), ReceiptText(contest, *pupil, file));
}
