#include "forms/contest/round_list.h"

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
        const long row = InsertItem(GetItemCount(), NumberText(GetItemCount() + 1));
        SetItem(row, kGameColumn, Worded(round.type->title));
        SetItem(row, kLevelColumn, RoundText(round));
    }
    Select(0);
    Focus(0);
    ShowResults(*contest);
}

void RoundList::ShowResults(const Contest& contest)
{
    const PlayerName player = m_context.Player().Name();
    wxListItem heading;
    heading.SetText(wxString::Format(_("Best of %s"), ToWx(player.Text())));
    SetColumn(kOwnColumn, heading);

    for (long row = 0; row < GetItemCount(); ++row)
    {
        const ContestRound& round = contest.rounds.at(static_cast<std::size_t>(row));
        std::vector<ScoreRow> bests;
        try
        {
            bests = m_context.Scores().List(BestQuery(*round.type, round.Table(), true));
        }
        catch (const StoreError&)  // the round's table tells why
        {
        }
        const auto text = [&](const ScoreRow& best) {
            return Worded(HeadlineText(round.type->scores, best.values));
        };
        const auto own = std::ranges::find(bests, player.Key(), &ScoreRow::nameKey);
        SetItem(row, kOwnColumn, own == bests.end() ? _("No result yet") : text(*own));
        SetItem(row, kLeaderColumn,
                bests.empty() ? wxString() : text(bests.front()) + ", " + ToWx(bests.front().name));
    }
}

void RoundList::OnSize(wxSizeEvent& event)
{
    event.Skip();
    const int room = GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(8);
    for (int column = kNumberColumn; const int share : kColumnShares)
        SetColumnWidth(column++, std::max(1, room * share / 100));
}
