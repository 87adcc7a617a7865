#include "forms/bots/tournament_dialog.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/messages.h"
#include "games/core/support/text.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/checklst.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>

namespace
{
constexpr int kMostGames = 100;
/// So that any game can be played again in the Bots window.
constexpr int kHighestFirstSeed = CourseRow::kHighestSeed - kMostGames;

class TournamentDialog : public wxDialog
{
public:
    TournamentDialog(wxWindow* parent, const TournamentPlan& plan, const wxString& level,
                     const Message& passedOver)
        : wxDialog(parent, wxID_ANY, _("Start a Tournament"))
    {
        const int width = FromDIP(440);
        const bool isDuel = plan.game->protocol.isDuel;
        auto* column = new wxBoxSizer(wxVERTICAL);
        const wxSizerFlags row = wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT | wxTOP);

        auto* warning = new wxStaticText(
            this, wxID_ANY,
            _("These programs will run with your rights. They can read, change or delete "
              "your files, and use the network. Start only programs that you have read or trust."));
        warning->SetOwnFont(warning->GetFont().Bold());
        warning->Wrap(width);
        column->Add(warning, row);

        column->Add(
            new wxStaticText(this, wxID_ANY,
                             wxString::Format(_("&Programs that will play %s:"), Worded(plan.game->title))),
            row);
        m_programs = new wxCheckListBox(this, wxID_ANY, wxDefaultPosition, {width, 8 * GetCharHeight()});
        m_programs->SetName("programs");
        for (const Entrant& entrant : plan.entrants)
            m_programs->Check(static_cast<unsigned>(m_programs->Append(ToWx(entrant.name.Text()))));
        column->Add(m_programs, wxSizerFlags().Expand().DoubleBorder(wxLEFT | wxRIGHT));
        if (!passedOver.IsEmpty())
        {
            auto* note = new wxStaticText(this, wxID_ANY, wxControl::EscapeMnemonics(Worded(passedOver)));
            note->Wrap(width);
            column->Add(note, row);
        }

        auto* games = new wxBoxSizer(wxHORIZONTAL);
        games->Add(new wxStaticText(this, wxID_ANY,
                                    isDuel ? _("&Games for each pair:") : _("&Games for each program:")),
                   wxSizerFlags().CentreVertical().Border(wxRIGHT));
        // Every pair of a whole class is hundreds of games already.
        m_games = new wxSpinCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 1,
                                 kMostGames, isDuel && plan.entrants.size() > 6 ? 2 : plan.games, "number");
        games->Add(m_games, wxSizerFlags().DoubleBorder(wxRIGHT));
        games->Add(new wxStaticText(this, wxID_ANY, _("&First seed:")),
                   wxSizerFlags().CentreVertical().Border(wxRIGHT));
        // A fresh one, or a program could learn its games by heart.
        m_seed = new wxSpinCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 1,
                                kHighestFirstSeed, 1 + static_cast<int>(FreshSeed() % kHighestFirstSeed),
                                "first seed");
        games->Add(m_seed);
        column->Add(games, row);
        m_isOneLevel = new wxCheckBox(this, wxID_ANY,
                                      wxString::Format(_("&Only on %s, instead of each level in turn"),
                                                       wxControl::EscapeMnemonics(level)));
        m_hasBest = new wxCheckBox(this, wxID_ANY, _("Let the &built-in bot play too"));
        column->Add(m_isOneLevel, row);
        column->Add(m_hasBest, row);

        wxStdDialogButtonSizer* buttons = CreateStdDialogButtonSizer(wxOK | wxCANCEL);
        buttons->GetAffirmativeButton()->SetLabel(_("&Start"));
        buttons->GetCancelButton()->SetDefault();
        column->Add(buttons, wxSizerFlags().Expand().DoubleBorder(wxTOP | wxBOTTOM));
        NameAfterLabels(*this);
        SetSizerAndFit(column);
        CentreOnParent();
        m_games->SetFocus();
    }

    void Complete(TournamentPlan& plan) const
    {
        plan.games = m_games->GetValue();
        plan.firstSeed = static_cast<Seed>(m_seed->GetValue());
        for (unsigned index = 0; const Entrant& entrant : std::exchange(plan.entrants, {}))
            if (m_programs->IsChecked(index++))
                plan.entrants.push_back(entrant);
        if (m_hasBest->IsChecked())
            plan.entrants.push_back(
                {PlayerName(_("(built-in)").utf8_string()), ReadEntrant(*plan.game, "best").brain});
    }
    bool IsOneLevel() const { return m_isOneLevel->IsChecked(); }

private:
    wxCheckListBox* m_programs;
    wxSpinCtrl* m_games;
    wxSpinCtrl* m_seed;
    wxCheckBox* m_isOneLevel;
    wxCheckBox* m_hasBest;
};
}

std::optional<TournamentPlan> AskForTournament(wxWindow* parent, CourseRow& course,
                                               const std::filesystem::path& firstShown)
{
    const std::vector<std::filesystem::path> folders =
        AskFolder(parent, _("Choose the Folder of Programs"), firstShown);
    if (folders.empty())
        return std::nullopt;
    const GameType& game = course.GetGame();
    TournamentPlan plan{.game = &game,
                        .entrants = EntrantsIn(folders.front()),
                        .limits = {game.protocol.perMove, game.protocol.mostMoves}};
    TournamentDialog dialog(parent, plan, course.LevelLabel(), PassedOverIn(folders.front()));
    if (dialog.ShowModal() != wxID_OK)
        return std::nullopt;
    dialog.Complete(plan);
    if (dialog.IsOneLevel())
        plan.levels = {course.GetLevel()};
    return plan;
}
