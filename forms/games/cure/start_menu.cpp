#include "forms/games/cure/start_menu.h"

#include "forms/games/cure/cure_form.h"
#include "forms/games/cure/new_cure_dialog.h"
#include "forms/play/launch.h"
#include "forms/widgets/art.h"
#include "forms/widgets/window_placement.h"
#include "games/cure/cure_type.h"

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/statbmp.h>
#include <wx/stattext.h>
#include <wx/weakref.h>

namespace cure
{
StartMenu::StartMenu(AppContext& context, Choice choice)
    : wxFrame(nullptr, wxID_ANY, _("Cure"), wxDefaultPosition, wxDefaultSize,
              wxDEFAULT_FRAME_STYLE & ~(wxRESIZE_BORDER | wxMAXIMIZE_BOX)),
      m_context(context), m_choice(std::move(choice))
{
    auto* panel = new wxPanel(this);
    auto* title = new wxStaticText(panel, wxID_ANY, _("Cure"));
    title->SetFont(GetFont().Bold().Scaled(2.4F));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(title);
    column->Add(new wxStaticText(panel, wxID_ANY, _("A virus is loose. Save everyone you can.")),
                wxSizerFlags().DoubleBorder(wxBOTTOM));
    for (const auto& [id, label] :
         {std::pair(wxID_NEW, _("&New Game")), {wxID_VIEW_LIST, _("&High Scores")}, {wxID_EXIT, _("E&xit")}})
        column->Add(new wxButton(panel, id, label, wxDefaultPosition, FromDIP(wxSize(-1, 38))),
                    wxSizerFlags().Expand().Border(wxTOP));

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(new wxStaticBitmap(panel, wxID_ANY, ArtBundle("covers/cure", 220)),
             wxSizerFlags().Border(wxALL, FromDIP(20)));
    row->Add(column, wxSizerFlags().CentreVertical().Border(wxRIGHT, FromDIP(20)));
    panel->SetSizer(row);
    SetClientSize(row->GetMinSize());
    SetProgramIcon(*this);
    Centre();
    FindWindow(wxID_NEW)->SetFocus();

    Bind(wxEVT_BUTTON, &StartMenu::OnNewGame, this, wxID_NEW);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { OnHighScores(); }, wxID_VIEW_LIST);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { Close(); }, wxID_EXIT);
}

void StartMenu::OnNewGame(wxCommandEvent& /*event*/)
{
    if (const std::optional<Launch> launch = NewCureDialog(this, m_context, m_choice).Ask())
        Play(*launch);
}

void StartMenu::OnHighScores()
{
    m_context.GetNavigator().ShowScores({&CureType()});
}

void StartMenu::Play(const Launch& launch)
{
    if (const auto* choice = std::get_if<Choice>(&launch))
        m_choice = choice->daily ? LastChoice(m_context.GetSettings(), CureType())
                                 : Choice{m_choice.level, choice->options, m_choice.seed};
    auto* form =
        new CureForm(m_context, [menu = wxWeakRef<StartMenu>(this)](const std::optional<ScoreTable>& table) {
            if (menu == nullptr)
                return;
            menu->Show();
            if (table)
                menu->m_context.GetNavigator().ShowScores({&CureType(), table});
        });
    form->Open(launch);
    Hide();
}
}
