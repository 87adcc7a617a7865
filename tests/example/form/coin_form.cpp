#include "tests/example/form/coin_form.h"

#include "forms/drawing/board_painting.h"
#include "forms/game_form/game_form.h"
#include "tests/example/rules/coin_game.h"

namespace coin
{
namespace
{
constexpr ColorPart kGrassColor{"grass", Phrase("&Grass"), "#8CC95E"};
constexpr ColorPart kPlayerColor{"player", Phrase("&You"), "#2F7FD8"};

class CoinPainter : public Painter
{
    void DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const override
    {
        DrawCheckerboard(canvas, level.board.GetSize(), palette[kGrassColor]);
        const CellScale scale(level.board.GetSize());
        canvas.SetFill({255, 200, 40});
        for (const Cell coin : level.board.Find('$'))
            canvas.Circle(scale.Centre(coin), scale.Side() * 0.25);
    }

    void DrawPieces(Canvas& canvas, const Scene& scene) const override
    {
        const CellScale scale(scene.game.CurrentLevel().board.GetSize());
        canvas.SetFill(scene.palette[kPlayerColor]);
        canvas.Circle(scale.Centre(scene.game.As<CoinGame>().Player()), scale.Side() * 0.4);
    }
};

class CoinForm : public GameForm
{
public:
    explicit CoinForm(AppContext& context) : GameForm(context, CoinFormType(), {.repeatsKeys = false}) {}

private:
    wxString Goal() const override { return _("Walk to the coin."); }
    wxString Ending() const override { return GetGame().Earned() ? _("It is yours!") : _("You resigned."); }
};
}

const FormType& CoinFormType()
{
    static const CoinPainter painter;
    static const FormType type{.game = CoinType(),
                               .painter = painter,
                               .colors = {kGrassColor, kPlayerColor},
                               .open = OpenForm<CoinForm>,
                               .actions = {{"resign", Phrase("Resign"), LetterKey('G'), kResign()}}};
    return type;
}
}
