#include "forms/contest/correction_dialogs.h"

#include "db/contests/findings.h"
#include "forms/scores/score_files.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/documents.h"
#include "forms/widgets/messages.h"

#include <wx/button.h>
#include <wx/checklst.h>
#include <wx/choicdlg.h>
#include <wx/combobox.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textdlg.h>

namespace
{
struct ListedRun
{
    Attempt attempt;
    Message result;  ///< With its round.
    wxString label;
    bool isLate = false;
};

/// Round by round, the best first.
std::vector<ListedRun> RunsOf(const Standings& standings, const PlayerName& name)
{
    std::vector<ListedRun> runs;
    for (const Week& week : standings.weeks)
    {
        const RankedPupil* pupil = week.ranking.Find(name.Key());
        for (const ContestRound& round : week.contest.rounds)
            for (const Attempt& attempt : pupil == nullptr ? std::span<const Attempt>() : pupil->attempts)
            {
                if (attempt.round != round.Table().id)
                    continue;
                const Message result =
                    Message("round %s: %s", round.number, PlaceText(round, {Showing::Failed, attempt.score}));
                const bool isLate = attempt.score && pupil->lateRuns.contains(attempt.score->uid);
                std::vector<Message> parts{standings.season ? Verbatim(week.contest.label) : Message(),
                                           result,
                                           attempt.from.Text(),
                                           attempt.score ? Dated(attempt.score->playedAt) : Message(),
                                           attempt.score && attempt.score->isUnproven ? Message("unproven")
                                                                                      : Message(),
                                           isLate ? Message("late") : Message()};
                std::erase_if(parts, std::mem_fn(&Message::IsEmpty));
                runs.push_back({attempt, result, Worded(Joined(parts, " — ")), isLate});
            }
    }
    return runs;
}

/// Throws InputError if the standings have it already.
PlayerName UnusedName(const Standings& standings, const wxString& typed, const PlayerName& own)
{
    PlayerName name(typed.utf8_string());
    if (name.Key() != own.Key() && std::ranges::any_of(standings.rows, [&](const Standings::Row& row) {
            return row.name.Key() == name.Key();
        }))
        throw InputError(
            Message("there is a pupil called %s already. If they are the same, use Join With", name.Text()));
    if (std::ranges::any_of(standings.weeks,
                            [&](const Week& week) { return week.ranking.leftOut.contains(name.Key()); }) &&
        name.Key() != own.Key())
        throw InputError(Message("%s has been left out. Undo that first, or pick another name", name.Text()));
    return name;
}

/// A dialog with a text over a list of runs. The caller adds the rest.
template <class List>
List* AddRunList(wxDialog& dialog, const wxString& text, const std::vector<ListedRun>& runs)
{
    dialog.SetSizer(new wxBoxSizer(wxVERTICAL));
    auto* label = new wxStaticText(&dialog, wxID_ANY, wxControl::EscapeMnemonics(text));
    label->Wrap(dialog.FromDIP(600));
    auto* list = new List(&dialog, wxID_ANY, wxDefaultPosition, dialog.FromDIP(wxSize(600, 220)), 0, nullptr,
                          wxLB_HSCROLL);
    list->SetName("runs");
    SetSpokenName(*list, _("Runs"));
    for (const ListedRun& run : runs)
        list->Append(run.label);
    dialog.GetSizer()->Add(label, wxSizerFlags().DoubleBorder());
    dialog.GetSizer()->Add(list, wxSizerFlags(1).Expand().DoubleBorder(wxLEFT | wxRIGHT));
    return list;
}

int ShowFitted(wxDialog& dialog)
{
    dialog.GetSizer()->SetSizeHints(&dialog);
    dialog.CentreOnParent();
    return dialog.ShowModal();
}

/// A workstation whose runs are all ticked stands for itself, so that what comes from there later follows
/// them.
std::vector<std::string> TickedRuns(const std::vector<ListedRun>& runs, const wxCheckListBox& ticks)
{
    std::map<std::string, bool> isWholly;
    for (unsigned index = 0; index < runs.size(); ++index)
        isWholly.try_emplace(runs[index].attempt.from.Key(), runs[index].attempt.from.IsKnown())
            .first->second &= ticks.IsChecked(index);
    std::vector<std::string> ticked;
    for (unsigned index = 0; index < runs.size(); ++index)
        if (const Attempt& attempt = runs[index].attempt; isWholly.at(attempt.from.Key()))
            ticked.push_back(attempt.from.Key());
        else if (attempt.score && ticks.IsChecked(index))
            ticked.push_back(attempt.score->uid);
    return ticked;
}
}

std::optional<Correction> AskRename(wxWindow* parent, const Standings& standings, const PlayerName& pupil)
{
    const wxString typed = wxGetTextFromUser(
        wxString::Format(_("The new name of %s:"), wxControl::EscapeMnemonics(ToWx(pupil.Text()))),
        _("Rename"), ToWx(pupil.Text()), parent);
    if (typed.empty() || typed == ToWx(pupil.Text()))
        return std::nullopt;
    return Correction{Correction::Kind::Rename, pupil.Text(), UnusedName(standings, typed, pupil).Text()};
}

std::optional<Correction> AskJoin(wxWindow* parent, const Standings& standings, const PlayerName& pupil)
{
    std::vector<PlayerName> others;
    for (const Standings::Row& row : standings.rows)
        if (row.name.Key() != pupil.Key())
            others.push_back(row.name);
    if (others.empty())
        throw InputError(Message("there is nobody else in the standings"));
    std::ranges::sort(others, {}, [&](const PlayerName& name) {
        return std::pair(!AreNearlyAlike(name, pupil), SortKeyOf(name.Text(), ""));
    });
    wxArrayString names;
    for (const PlayerName& name : others)
        names.push_back(ToWx(name.Text()));
    const int index = wxGetSingleChoiceIndex(
        wxString::Format(_("Who is %s? The two rows become one, under the name that you pick."),
                         wxControl::EscapeMnemonics(ToWx(pupil.Text()))),
        _("Join With"), names, parent);
    if (index < 0)
        return std::nullopt;
    const PlayerName& other = others[static_cast<std::size_t>(index)];
    if (IsOnAList(standings, pupil) && IsOnAList(standings, other) &&
        !Confirm(parent,
                 _("Both are on the class list. Joining gives all the first one's results to the second, "
                   "later ones too. "
                   "To move only some runs, use Split."),
                 _("Join Anyway")))
        return std::nullopt;
    return Correction{Correction::Kind::Join, pupil.Text(), other.Text()};
}

std::optional<Correction> AskSplit(wxWindow* parent, const Standings& standings, const PlayerName& pupil)
{
    std::vector<ListedRun> runs = RunsOf(standings, pupil);
    if (runs.size() < 2)
        throw InputError(Message("%s does not have two runs, so there is nothing to split", pupil.Text()));
    std::ranges::stable_sort(runs, {}, [](const ListedRun& run) { return run.attempt.from.Key(); });
    wxDialog dialog(parent, wxID_ANY, _("Split"), wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* ticks =
        AddRunList<wxCheckListBox>(dialog,
                                   wxString::Format(_("Two pupils have played as %s. Tick the runs of the "
                                                      "other one. If those are all the runs from one "
                                                      "PC and login, later ones from there go the same way."),
                                                    ToWx(pupil.Text())),
                                   runs);
    for (unsigned index = 0; index < runs.size(); ++index)
        ticks->Check(index, runs[index].attempt.from.Key() != runs.front().attempt.from.Key());
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxStaticText(&dialog, wxID_ANY, _("The other pupil's &name:")),
             wxSizerFlags().CentreVertical().Border(wxRIGHT));
    auto* name = new wxComboBox(&dialog, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxArrayString(),
                                wxCB_SORT, wxDefaultValidator, "name");
    for (const Standings::Row& other : standings.rows)
        if (other.name.Key() != pupil.Key())
            name->Append(ToWx(other.name.Text()));
    row->Add(name, wxSizerFlags(1));
    dialog.GetSizer()->Add(row, wxSizerFlags().Expand().DoubleBorder());
    dialog.GetSizer()->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL),
                           wxSizerFlags().Expand().DoubleBorder(wxBOTTOM));
    NameAfterLabels(dialog);
    name->SetFocus();

    std::optional<Correction> split;
    dialog.Bind(
        wxEVT_BUTTON,
        [&](wxCommandEvent&) {
            const PlayerName other(name->GetValue().utf8_string());  // it may be on the class list already
            if (other.Key() == pupil.Key() || TickedRuns(runs, *ticks).empty())
                throw InputError(Message("tick the other pupil's runs, and give them a name that differs"));
            split = {Correction::Kind::Split, pupil.Text(), other.Text(), TickedRuns(runs, *ticks)};
            dialog.EndModal(wxID_OK);
        },
        wxID_OK);
    ShowFitted(dialog);
    return split;
}

std::optional<Correction> ShowRuns(wxWindow* parent, AppContext& context, const Standings& standings,
                                   const PlayerName& pupil)
{
    std::vector<ListedRun> runs = RunsOf(standings, pupil);
    std::erase_if(runs, [](const ListedRun& run) { return !run.attempt.score; });
    if (runs.empty())
        throw InputError(Message("%s has handed in no score", pupil.Text()));
    wxDialog dialog(parent, wxID_ANY, _("Runs"), wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* list = AddRunList<wxListBox>(
        dialog, wxString::Format(_("The runs of %s, each round's best first:"), ToWx(pupil.Text())), runs);
    list->SetSelection(0);
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    auto* watch = new wxButton(&dialog, wxID_OK, _("&Watch"));
    watch->SetDefault();
    buttons->Add(watch, wxSizerFlags().Border(wxRIGHT));
    buttons->Add(new wxButton(&dialog, wxID_REMOVE, _("&Leave This Run Out")));
    if (std::ranges::any_of(runs, &ListedRun::isLate))
        buttons->Add(new wxButton(&dialog, wxID_ADD, _("Let It Count")), wxSizerFlags().Border(wxLEFT));
    buttons->AddStretchSpacer();
    buttons->Add(new wxButton(&dialog, wxID_CANCEL));
    dialog.GetSizer()->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    dialog.Bind(wxEVT_BUTTON, [&](wxCommandEvent& event) { dialog.EndModal(event.GetId()); });
    dialog.Bind(wxEVT_LISTBOX_DCLICK, [&](wxCommandEvent&) { dialog.EndModal(wxID_OK); });

    const int answer = ShowFitted(dialog);
    if (answer == wxID_CANCEL || list->GetSelection() == wxNOT_FOUND)
        return std::nullopt;
    const ListedRun& run = runs[static_cast<std::size_t>(list->GetSelection())];
    const Attempt::Score& score = run.attempt.score.value();
    if (answer == wxID_ADD && !run.isLate)
        throw InputError(Message("that run is not late"));
    if (answer != wxID_OK)
        return Correction{answer == wxID_ADD ? Correction::Kind::Admit : Correction::Kind::LeaveOutRun,
                          pupil.Text(),
                          run.result.In(PlayersLanguage()),
                          {score.uid}};
    WatchReplay(parent, context, ReplayOfRow(context, {.id = score.id, .name = pupil.Text()}));
    return std::nullopt;
}

std::optional<std::pair<Correction, std::string>> AskRoundToDrop(wxWindow* parent, const Standings& standings)
{
    std::vector<std::pair<Correction, std::string>> drops;
    wxArrayString labels;
    for (const Week& week : standings.weeks)
        for (std::size_t index = 0; const ContestRound& round : week.contest.rounds)
            if (week.ranking.counts[index++])
            {
                drops.push_back(
                    {{Correction::Kind::DropRound, round.Table().id.Key(), std::to_string(round.number)},
                     week.contest.id});
                labels.push_back((standings.season ? ToWx(week.contest.label) + ": " : wxString()) +
                                 Worded(RoundTitle(round)));
            }
    if (drops.empty())
        throw InputError(Message("no round counts any more"));
    const int index = wxGetSingleChoiceIndex(
        _("Which round is not to count? Its results stay in view, and earn no points."), _("Does Not Count"),
        labels, parent);
    return index < 0 ? std::nullopt : std::optional(drops[static_cast<std::size_t>(index)]);
}
