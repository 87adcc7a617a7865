#include "forms/games/maze/maze_form.h"

#include "forms/game_form/game_menus.h"
#include "forms/games/maze/maze_painter.h"
#include "forms/games/maze/print_mazes_dialog.h"
#include "forms/widgets/messages.h"
#include "games/maze/maze_game.h"
#include "games/maze/maze_type.h"

#include <wx/button.h>
#include <wx/log.h>
#include <wx/panel.h>
#include <wx/sizer.h>

namespace maze
{
namespace
{
enum
{
    kNewMaze = CommandId::kFirstOwn,
    kPrintMazes
};

struct ButtonType
{
    int id = 0;
    Phrase label;
    wxString shortcut;
};

std::vector<ButtonType> Buttons()
{
    return {{CommandId::kNewGame, Phrase("Choose &Maze..."), "F2"},
            {CommandId::kOpenLevel, Phrase("&Open File..."), "Ctrl+O"},
            {kNewMaze, Phrase("&New"), "Ctrl+N"},
            {CommandId::kRestart, Phrase("&Restart"), "F5"},
            {CommandId::kHighScores, Phrase("High &Scores"), "F4"},
            {wxID_HELP, Phrase("&Help"), "F1"},
            {CommandId::kDemo, Phrase("&Demo"), "Ctrl+D"},
            {CommandId::kEditor, Phrase("&Editor"), "Ctrl+E"},
            {kPrintMazes, Phrase("&Print Mazes..."), "Ctrl+P"},
            {CommandId::kCopyCode, Phrase("Cop&y Code"), "Ctrl+C"},
            {CommandId::kKeys, Phrase("&Keys..."), "Ctrl+K"},
            {CommandId::kFullScreen, Phrase("Fu&ll Screen"), "F11"}};
}
}

MazeForm::MazeForm(AppContext& context)
    : GameForm(context, MazeFormType(),
               {.play = {.opening = Opening::FirstMove, .movesOnAfterWin = true}, .size = {900, 680}}),
      m_drag(Field(), GetController())
{
    SetSidePanel(NewButtonPanel());

    std::vector<wxAcceleratorEntry> shortcuts;
    for (const ButtonType& button : Buttons())
        shortcuts.emplace_back(0, 0, button.id).FromString(button.shortcut);
    SetAcceleratorTable({static_cast<int>(shortcuts.size()), shortcuts.data()});

    Field().SetUnderlay([this](Canvas& canvas) { DrawGhost(canvas); });
    Bind(wxEVT_MENU, &MazeForm::OnNew, this, kNewMaze);
    Bind(wxEVT_MENU, &MazeForm::OnPrintMazes, this, kPrintMazes);
    Field().Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        CallAfter([this] { m_overview->ShowView(); });
    });
    m_showGhost->Bind(wxEVT_TOGGLEBUTTON, &MazeForm::OnGhost, this);
}

wxWindow* MazeForm::NewButtonPanel()
{
    auto* panel = new wxPanel(Panel());
    panel->Bind(wxEVT_BUTTON, [this](wxCommandEvent& event) { RunCommand(event.GetId()); });
    auto* column = new wxBoxSizer(wxVERTICAL);
    const wxSizerFlags line = wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(4));
    m_time =
        new Readout(panel, _("Seconds"), GetFont().Bold().Scaled(2.2F), "000.00", wxALIGN_CENTRE_HORIZONTAL);
    column->Add(m_time, line);

    // The main commands get a line each, and the others share lines.
    constexpr int mainCommands = 6;
    auto* pairs = new wxGridSizer(2, FromDIP(wxSize(4, 4)));
    for (int count = 0; const auto& [id, label, shortcut] : Buttons())
    {
        const bool isMain = count++ < mainCommands;
        wxAcceleratorEntry keys;
        keys.FromString(shortcut);
        auto* button =
            new wxButton(panel, id, isMain ? Worded(label) + "  (" + keys.ToString() + ")" : Worded(label));
        button->SetName(wxStripMenuCodes(ToWx(label.English())));
        button->SetToolTip(keys.ToString());
        if (isMain)
            column->Add(button, line);
        else
            pairs->Add(button, wxSizerFlags().Expand());
    }
    Settings& settings = Context().GetSettings();
    m_showGhost = new SwitchButton(panel, wxID_ANY, _("&Ghost"), settings.GetNumber("maze.ghost", 1) != 0);
    m_showGhost->SetToolTip(_("A faint circle repeats the best run of this maze."));
    pairs->Add(m_showGhost, wxSizerFlags().Expand());
    pairs->Add(new SwitchButton(panel, CommandId::kSound, _("Sound"), Context().GetSounds().IsOn()),
               wxSizerFlags().Expand());
    column->AddSpacer(FromDIP(8));
    column->Add(pairs, line);
    column->Add(new wxButton(panel, CommandId::kNextVolume, VolumeLabel(Context().GetSounds())), line);
    column->Add(
        new SwitchButton(panel, CommandId::kReduceMotion, _("Reduce Motion"), Context().ReducesMotion()),
        line);

    m_overview = new MazeOverview(panel, Field(), GetController(), GetPalette());
    column->Add(m_overview, wxSizerFlags(1).Expand());
    panel->SetSizer(column);
    return panel;
}

wxMenuBar* MazeForm::NewMenuBar()
{
    auto* file = new wxMenu;
    PauseControl::AppendPauseItem(*file);
    file->Append(wxID_EXIT, _("E&xit"));

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(NewColorMenu(Type().colors), _("&Color"));
    return bar;
}

wxString MazeForm::Goal() const
{
    return As<MazeGame>().GetMovers().IsEmpty()
               ? _("Take the circle to the flag, and touch nothing.")
               : _("Take the circle to the flag. What is red moves, once you do.");
}

wxString MazeForm::Controls() const
{
    return wxString::Format(_("Drag the circle, or use %s or the %s."), SteeringText(0), SteeringText(1));
}

wxString MazeForm::Ending() const
{
    const auto& contact = As<MazeGame>().GetContact();
    if (!contact)
        return wxString::Format(_("You win! You reached the end in %s seconds."),
                                Worded(SecondsText(GetGame().Score())));
    switch (contact->obstacle)
    {
    case Obstacle::Wall: return _("You lose: the circle touched a wall.");
    case Obstacle::Boundary: return _("You lose: the circle touched the boundary.");
    case Obstacle::Gate: return _("You lose: the circle touched a gate.");
    case Obstacle::Roadblock: break;
    }
    return _("You lose: the circle touched a roadblock.");
}

wxString MazeForm::Counts() const
{
    const std::optional<ScoreRow>& best = GetRecords().Record();
    if (!best)
        return _("No best time yet");
    return wxString::Format(_("Best %s s by %s"), Worded(SecondsText(best->values.ms)), ToWx(best->name));
}

/// The time is the score, and it has a clock of its own.
std::vector<Figure> MazeForm::Figures() const
{
    return {};
}

wxString MazeForm::PlayHint() const
{
    const wxString usual =
        m_drag.IsMagnified() ? _("Let go of the circle, and the view follows it.") : GameForm::PlayHint();
    return As<MazeGame>().GetMovers().IsEmpty() ? usual : LevelHintOr(usual);
}

wxString MazeForm::PlayAgainHint() const
{
    return GetGame().GetStatus() == Status::Won ? _("Press Enter for the next maze.")
                                                : _("Click the start, or press Enter, to try again.");
}

void MazeForm::OnNew(wxCommandEvent& /*event*/)
{
    GetController().Start(NextChoice(MazeType(), GetController().CurrentChoice()));
}

void MazeForm::OnPrintMazes(wxCommandEvent& /*event*/)
{
    (new PrintMazesDialog(this, Context()))->Show();
}

void MazeForm::OnGhost(wxCommandEvent& event)
{
    event.Skip();
    Context().GetSettings().SetNumber("maze.ghost", event.IsChecked() ? 1 : 0);
    Field().RedrawPieces();
    Field().SetFocus();
}

void MazeForm::ShowNewGame()
{
    LoadGhost();
    m_drag.CentreOnCircle();
    m_overview->RedrawAll();
}

void MazeForm::LoadGhost()
{
    m_ghost.clear();
    try
    {
        const std::optional<ScoreRow>& best = GetRecords().Record();
        if (const auto replay =
                best && GetController().IsPlayed() ? Context().Scores().ReplayOf(best->id) : std::nullopt)
            m_ghost = GhostPath(ReadReplay(*replay, {&Type().game}), GetGame().CurrentLevel());
    }
    catch (const std::runtime_error& error)  // the maze is playable without its ghost
    {
        wxLogDebug("%s", error.what());
    }
}

void MazeForm::ShowGame()
{
    // It is ranked by time, so the way cannot be worked out while the clock stands still.
    const Controller& controller = GetController();
    const bool isVeiled = controller.IsPlayed() && controller.Clock().GetPhase() == Phase::Playing &&
                          controller.Clock().IsStopped() && !IsEditingColor();
    Field().SetVeiled(isVeiled);
    m_overview->SetVeiled(isVeiled);

    m_drag.TrackCircle();
    m_overview->ShowView();
    const wxString seconds = Worded(SecondsText(GetGame().Score()));
    m_time->SetLabel(GetGame().IsOver() ? seconds : seconds.Left(seconds.length() - 1));
}

void MazeForm::DrawGhost(Canvas& canvas) const
{
    if (!m_ghost.empty() && m_showGhost->GetValue())
    {
        const double radius = ToUnits(As<MazeGame>().Circle().radius);
        canvas.SetPen(Translucent(GetPalette()[kBorderColor], 45), radius * 0.14);
        canvas.SetFill(Translucent(GetPalette()[kCenterColor], 30));
        canvas.Circle(
            ToUnits(m_ghost[std::min(m_ghost.size() - 1, static_cast<std::size_t>(GetGame().Ticks()))]),
            radius);
    }
}

void MazeForm::ShowResult(ResultBox box)
{
    if (GetGame().GetStatus() != Status::Won)
        return ShowInformation(this, _("You Lose"), Ending());
    GameForm::ShowResult({.title = _("You Win"),
                          .headline = box.headline,
                          .details = GetRecords().Record() ? box.details : wxString()});
}

const FormType& MazeFormType()
{
    static const MazePainter painter;
    static const FormType type{.game = MazeType(),
                               .painter = painter,
                               .colors = {kBackgroundColor, kForegroundColor, kCenterColor, kBorderColor},
                               .open = OpenForm<MazeForm>,
                               .react = React};
    return type;
}
}
