#include "forms/contest/round_list.h"

#include "db/contests/standings.h"
#include "forms/contest/contest_files.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/settings.h>

namespace
{
enum
{
    kNumberColumn,
    kGameColumn,
    kLevelColumn,
    kOwnColumn,
    kLeaderColumn
};

/// Of the list's width, in per cent.
constexpr std::array kColumnShares{8, 12, 31, 23, 26};
}

RoundList::RoundList(wxWindow* parent, AppContext& context)
    : wxListView(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                 wxLC_REPORT | wxLC_SINGLE_SEL | wxBORDER_THEME),
      m_context(context)
{
    SetName("rounds");
    SpeakRows(*this, _("Rounds"));
    SetMinSize(FromDIP(wxSize(480, 140)));
    for (const wxString& heading : {_("Round"), _("Game"), _("Level"), _("Your best"), _("Best on this PC")})
        AppendColumn(heading);
    Bind(wxEVT_SIZE, &RoundList::OnSize, this);
}

void RoundList::ShowRounds(const std::optional<Contest>& contest)
{
    DeleteAllItems();
    if (!contest)
        return;
    for (const ContestRound& round : contest->rounds)
    {
        const long row = InsertItem(GetItemCount(), NumberText(round.number));
        SetItem(row, kGameColumn, Worded(round.type->title));
        SetItem(row, kLevelColumn, RoundText(round));
    }
    Select(0);
    Focus(0);
}

void RoundList::ShowResults(const Contest& contest)
{
    const PlayerName player = m_context.Player().Name();
    wxListItem heading;
    heading.SetText(wxString::Format(_("Best of %s"), ToWx(player.Text())));
    SetColumn(kOwnColumn, heading);

    std::vector<Attempt> attempts;
    std::vector<Correction> corrections;
    try
    {
        attempts = AttemptsIn(m_context.GetDatabase(), contest.id);
        corrections = CorrectionStore(m_context.GetDatabase()).InForce(contest.id);
    }
    catch (const StoreError&)  // the round's table tells why
    {
    }
    const ContestRanking asPlayed = Rank(contest, attempts, {});
    const ContestRanking corrected = Rank(contest, attempts, corrections);
    const RankedPupil* own = asPlayed.Find(player.Key());
    for (std::size_t index = 0; index < contest.rounds.size(); ++index)
    {
        const auto text = [&](const RankedPupil& pupil) {
            return Worded(PlaceText(contest.rounds[index], pupil.rounds[index]));
        };
        const auto leader = std::ranges::max_element(
            corrected.pupils, {}, [&](const RankedPupil& pupil) { return pupil.rounds[index].points; });
        const bool hasLeader = leader != corrected.pupils.end() && leader->rounds[index].points > 0;
        SetItem(static_cast<long>(index), kOwnColumn,
                own != nullptr && own->rounds[index].best ? text(*own) : _("No result yet"));
        SetItem(static_cast<long>(index), kLeaderColumn,
                hasLeader ? text(*leader) + ", " + ToWx(leader->name.Text()) : wxString());
    }
}

void RoundList::OnSize(wxSizeEvent& event)
{
    event.Skip();
    const int room = GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(8);
    for (int column = kNumberColumn; const int share : kColumnShares)
        SetColumnWidth(column++, std::max(1, room * share / 100));
}
