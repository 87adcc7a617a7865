#include "forms/games/maze/mouse_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/maze/mouse_painter.h"
#include "games/maze/mouse/mouse_type.h"

namespace maze
{
namespace
{
class MouseForm : public GameForm
{
public:
    explicit MouseForm(AppContext& context)
        : GameForm(context, MouseFormType(), {.isOnlyWatched = true, .size = {820, 700}})
    {
    }

private:
    wxString Goal() const override { return _("The mouse must find the middle of the maze."); }
    wxString Controls() const override { return {}; }
    wxString Ending() const override
    {
        return GetGame().IsVictory() ? wxString::Format(_("The mouse reached the middle, and scores %s."),
                                                        Worded(Decimal(GetGame().Score(), 2)))
                                     : _("The mouse did not reach the middle.");
    }
    std::vector<Figure> Figures() const override
    {
        return {{_("Score"), Worded(Decimal(GetGame().Score(), 2))}};
    }
    std::optional<Launch> AskLaunch() override { return std::nullopt; }

    wxMenuBar* NewMenuBar() override
    {
        auto* file = new wxMenu;
        PauseControl::AppendPauseItem(*file);
        file->Append(wxID_EXIT, _("E&xit"));
        auto* bar = new wxMenuBar;
        bar->Append(file, _("&File"));
        return bar;
    }
};
}

const FormType& MouseFormType()
{
    static const MousePainter painter;
    static const FormType type{.game = MouseType(), .painter = painter, .open = OpenForm<MouseForm>};
    return type;
}
}
