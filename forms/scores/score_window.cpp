#include "forms/scores/score_window.h"

#include "forms/widgets/commands.h"
#include "forms/widgets/open_windows.h"
#include "forms/widgets/window_placement.h"

#include <wx/button.h>
#include <wx/sizer.h>

ScoreWindow& ScoreWindow::Present(AppContext& context, const ScoreRequest& request)
{
    auto* window = OpenWindow<ScoreWindow>();
    if (window == nullptr)
        window = new ScoreWindow(context);
    window->m_browser->Browse(request);
    BringForward(*window);
    window->m_browser->List().SetFocus();
    return *window;
}

ScoreWindow::ScoreWindow(AppContext& context)
    : wxFrame(nullptr, wxID_ANY, _("High Scores")),
      m_browser(new ScoreBrowser(new wxPanel(this), context, [this] { m_commands.FillSortMenu(); })),
      m_commands(*this, *m_browser, context)
{
    wxWindow* panel = m_browser->GetParent();
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(panel, wxID_PRINT, _("&Print...")), wxSizerFlags().Border(wxRIGHT));
    buttons->Add(new wxButton(panel, ScoreCommands::kWatch, _("&Watch Replay")),
                 wxSizerFlags().Border(wxRIGHT));
    buttons->Add(new wxButton(panel, ScoreCommands::kStandings, _("Sta&ndings")));
    buttons->AddStretchSpacer();
    buttons->Add(new wxButton(panel, wxID_CLOSE, _("&Close")));

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(m_browser, wxSizerFlags(1).Expand());
    column->Add(buttons, wxSizerFlags().Expand().DoubleBorder());
    panel->SetSizer(column);
    FillWith(*this, panel);
    PlaceWindow(*this, context.GetSettings(), "scores", {780, 500});

    Bind(wxEVT_CHAR_HOOK, &ScoreWindow::OnCharHook, this);
    BindCommand(*this, wxID_CLOSE, [this] { Close(); });
}

void ScoreWindow::OnCharHook(wxKeyEvent& event)
{
    if (event.GetKeyCode() == WXK_ESCAPE && !m_menus.IsActive())
        Close();
    else
        event.Skip();
}
