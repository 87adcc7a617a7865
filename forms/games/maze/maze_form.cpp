#include "forms/games/maze/maze_form.h"

#include "forms/game_form/game_menus.h"
#include "forms/games/maze/maze_painter.h"
#include "forms/games/maze/mouse_form.h"
#include "forms/games/maze/print_mazes_dialog.h"
#include "games/maze/maze_game.h"
#include "games/maze/maze_type.h"

#include <wx/log.h>

namespace maze
{
namespace
{
enum
{
    kMore = CommandId::kFirstOwn,
    kGhost,
    kPrintMazes
};
}

MazeForm::MazeForm(AppContext& context)
    : GameForm(context, MazeFormType(), {.size = {820, 700}}), m_drag(Field(), GetController()),
      m_overview(new MazeOverview(Panel(), Field(), GetController(), GetPalette()))
{
    AddBesideField(m_overview);
    AddButton(wxID_HELP, _("Help"));
    AddButton(kMore, _("&More"));
    FillMoreMenu();
    Field().SetUnderlay([this](Canvas& canvas) { DrawGhost(canvas); });
    Bind(wxEVT_MENU, &MazeForm::OnMore, this, kMore);
    Bind(wxEVT_MENU, &MazeForm::OnGhost, this, kGhost);
    Bind(wxEVT_MENU, &MazeForm::OnPrintMazes, this, kPrintMazes);
    Field().Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        CallAfter([this] { m_overview->ShowView(); });
    });
}

void MazeForm::FillMoreMenu()
{
    m_more.Append(CommandId::kRestart, _("&Restart\tF5"));
    m_more.Append(CommandId::kHighScores, _("&High Scores\tF4"));
    m_more.Append(CommandId::kOpenLevel, _("Open a Maze &File...\tCtrl+O"));
    m_more.Append(kPrintMazes, _("&Print Mazes...\tCtrl+P"));
    m_more.AppendCheckItem(kGhost, _("&Ghost of the Best Run"))
        ->Check(Context().GetSettings().GetNumber("maze.ghost", 1) != 0);
    m_more.AppendSeparator();
    auto* options = new wxMenu;
    AppendOptionItems(*options, Type());
    m_more.AppendSubMenu(options, _("&Options"));
    auto* help = new wxMenu;
    AppendHelpItems(*help);
    m_more.AppendSubMenu(help, _("H&elp"));

    // Only a menu bar makes its own shortcuts work.
    std::vector<wxAcceleratorEntry> shortcuts{{0, WXK_F2, CommandId::kLevels}};
    for (const wxMenu* menu : {&m_more, options, help})
        for (const wxMenuItem* item : menu->GetMenuItems())
            if (const std::unique_ptr<wxAcceleratorEntry> keys{item->GetAccel()})
                shortcuts.emplace_back(keys->GetFlags(), keys->GetKeyCode(), item->GetId());
    SetAcceleratorTable({static_cast<int>(shortcuts.size()), shortcuts.data()});
}

void MazeForm::OnMore(wxCommandEvent& /*event*/)
{
    const ClockHold hold(GetController());
    const wxPoint place = FindWindow(kMore)->GetScreenPosition();
    Field().SetFocus();
    Field().PopupMenu(&m_more, Field().ScreenToClient(place));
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
    return _("Take the circle to the flag, and touch nothing.");
}

wxString MazeForm::Controls() const
{
    return wxString::Format(_("Drag the circle, or use %s or the %s."), SteeringText(0), SteeringText(1));
}

wxString MazeForm::Ending() const
{
    const auto& contact = As<MazeGame>().GetContact();
    if (!contact)
        return _("You reached the flag!");
    switch (contact->obstacle)
    {
    case Obstacle::Wall: return _("The circle touched a wall.");
    case Obstacle::Boundary: return _("The circle touched the outer wall.");
    case Obstacle::Gate: return _("The circle touched a gate.");
    case Obstacle::Sail: return _("The circle touched a windmill.");
    case Obstacle::Door: return _("The circle touched a locked door. Fetch its key first.");
    case Obstacle::Roadblock: break;
    }
    return As<MazeGame>().GetMovers().IsEmpty() ? _("The circle touched a roadblock.")
                                                : _("The circle touched a ball.");
}

std::vector<Figure> MazeForm::Figures() const
{
    const auto& game = As<MazeGame>();
    std::vector<Figure> figures{
        {_("Seconds"), Worded(game.IsOver() ? SecondsText(game.Score()) : Decimal(game.Score() / 100, 1))}};
    if (!game.GetLoot().GemsLeft({}).empty())
        figures.push_back({_("Gems left"), NumberText(static_cast<std::int64_t>(game.GemsLeft()))});
    return figures;
}

wxString MazeForm::PlayHint() const
{
    // The comment of a maze that has only walls is no advice.
    const auto& game = As<MazeGame>();
    return game.GetMovers().IsEmpty() && game.GetLoot().Items().empty() ? wxString() : LevelHintOr({});
}

void MazeForm::OnPrintMazes(wxCommandEvent& /*event*/)
{
    (new PrintMazesDialog(this, Context()))->Show();
}

void MazeForm::OnGhost(wxCommandEvent& event)
{
    Context().GetSettings().SetNumber("maze.ghost", event.IsChecked() ? 1 : 0);
    Field().RedrawPieces();
}

void MazeForm::ShowNewGame()
{
    LoadGhost();
    m_drag.CentreOnCircle();
    m_overview->RedrawAll();
}

/// Until this course has been won, the record stands in, though its roadblocks may have lain elsewhere.
void MazeForm::LoadGhost()
{
    m_ghost.clear();
    const Level& maze = GetGame().CurrentLevel();
    if (m_rival && (m_rival->setup.seed != GetGame().GetSetup().seed ||
                    m_rival->setup.levels.front().board != maze.board))
        m_rival.reset();
    if (!GetController().IsPlayed())
        return;
    try
    {
        const std::optional<ScoreRow>& best = GetRecords().Best();
        if (m_rival)
            m_ghost = GhostPath(*m_rival, maze);
        else if (const auto replay = best ? Context().Scores().ReplayOf(best->id) : std::nullopt)
            m_ghost = GhostPath(ReadReplay(*replay, {&Type().game}), maze);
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
    if (controller.IsPlayed() && GetGame().IsVictory() && (!m_rival || GetGame().Ticks() < m_rival->ticks))
        m_rival = ReadReplay(ReplayText(*controller.GetDriver().GetRun()), {&Type().game});
}

void MazeForm::DrawGhost(Canvas& canvas) const
{
    if (!m_ghost.empty() && m_more.IsChecked(kGhost))
    {
        const double radius = ToUnits(As<MazeGame>().Circle().radius);
        canvas.SetPen(Translucent(GetPalette()[kBorderColor], 45), radius * 0.14);
        canvas.SetFill(Translucent(GetPalette()[kCenterColor], 30));
        canvas.Circle(
            ToUnits(m_ghost[std::min(m_ghost.size() - 1, static_cast<std::size_t>(GetGame().Ticks()))]),
            radius);
    }
}

const FormType& MazeFormType()
{
    static const MazePainter painter;
    static const FormType type{.game = MazeType(),
                               .painter = painter,
                               .colors = {kBackgroundColor, kForegroundColor, kCenterColor, kBorderColor},
                               .open = OpenForm<MazeForm>,
                               .react = React,
                               .forPrograms = &MouseFormType()};
    return type;
}
}
