#include "forms/games/yogi/yogi_form.h"

#include "forms/game_form/game_form.h"
#include "forms/games/yogi/yogi_painter.h"
#include "games/yogi/yogi_game.h"
#include "games/yogi/yogi_type.h"

namespace yogi
{
namespace
{
class YogiForm : public GameForm
{
public:
    explicit YogiForm(AppContext& context) : GameForm(context, YogiFormType(), {.followsPointer = true}) {}

private:
    wxString Goal() const override
    {
        return _("Take every basket. Stay out of the squares around the rangers.");
    }

    wxString Ending() const override
    {
        return GetGame().GetStatus() == Status::Won ? _("Every basket is yours!")
                                                    : _("A ranger caught you, and that was your last life.");
    }

    wxString Counts() const override
    {
        const auto& game = As<YogiGame>();
        return wxString::Format(_("Baskets %s    Left %zu    Lives %d"), NumberText(game.Score()),
                                game.Baskets().size(), game.Lives());
    }
};
}

const FormType& YogiFormType()
{
    static const YogiPainter painter;
    static const FormType type{.game = YogiType(),
                               .painter = painter,
                               .colors = {kGrassColor, kScarfColor, kRangerColor, kReachColor},
                               .open = OpenForm<YogiForm>};
    return type;
}
}
