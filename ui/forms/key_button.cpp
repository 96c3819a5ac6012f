#include "ui/forms/key_button.h"

#include "core/edit/keyframe_edits.h"
#include "core/text/text.h"
#include "ui/forms/scene_binding.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace orrery {

namespace {

class KeyButton : public QAbstractButton {
public:
    explicit KeyButton(SceneBinding& binding) : binding_(binding) {
        setObjectName("key");
        setFixedWidth(13);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        setAttribute(Qt::WA_Hover);
        // Tab goes from number to number. From the keyboard, the Keys menu sets keys.
        setFocusPolicy(Qt::NoFocus);
        connect(this, &QAbstractButton::clicked, this, &KeyButton::toggleKey);
        connect(&binding, &Binding::changed, this, &KeyButton::refresh);
    }

    QSize sizeHint() const override { return {13, 13}; }

protected:
    void paintEvent(QPaintEvent*) override {
        const Theme& theme = Theme::current();
        const QColor color = state_ != State::NoKeys ? theme.outline
                             : underMouse()          ? theme.text
                                                     : withAlpha(theme.faintText, 0.7);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(isEnabled() ? 1 : 0);
        painter.setPen(QPen(color, state_ == State::NoKeys ? 1 : 1.5));
        painter.setBrush(state_ == State::KeyHere ? QBrush(color) : QBrush());
        painter.drawPolygon(QPolygonF({{4.5, 0}, {0, 4.5}, {-4.5, 0}, {0, -4.5}}).translated(QRectF(rect()).center()));
    }

private:
    enum class State { NoKeys, Keyed, KeyHere };

    void refresh() {
        const Scene& scene = binding_.workspace().scene();
        const FieldAddress field{binding_.current(), &binding_.description()};
        const std::optional<KeyTrack> track = trackOf(scene, field);
        const State state = !track                                                                   ? State::NoKeys
                            : hasKeyAt(scene, *track, binding_.workspace().clock().moment().seconds) ? State::KeyHere
                                                                                                     : State::Keyed;
        setEnabled(canBeKeyed(scene, field));
        if (std::exchange(state_, state) != state || toolTip().isEmpty()) {
            const std::array tips{Text::tr("Key %1 at this frame"),
                                  Text::tr("%1 has keys, so typing sets one at this frame. Click to key it as it is"),
                                  Text::tr("Delete the key of %1 at this frame")};
            setToolTip(tips.at(static_cast<int>(state)).arg(translatedLabel(field.property->label)));
            setAccessibleName(toolTip());
            update();
        }
    }

    void toggleKey() {
        Workspace& workspace = binding_.workspace();
        const Scene& scene = workspace.scene();
        const bool deletes = state_ == State::KeyHere;
        workspace.document().commitPreview();
        workspace.clock().setPlaying(false);
        const Moment moment = workspace.clock().moment();
        std::vector<FieldAddress> fields;
        std::vector<ValueEdit> deletions;
        for (const NodeId id : binding_.ids()) {
            const FieldAddress field{{id, binding_.current().part, binding_.current().index}, &binding_.description()};
            if (canBeKeyed(scene, field)) {
                fields.push_back(field);
            }
            if (const std::optional<KeyTrack> track = deletes ? trackOf(scene, field) : std::nullopt) {
                std::ranges::move(keyframeMoved(scene, *track, moment.seconds, std::nullopt),
                                  std::back_inserter(deletions));
            }
        }
        workspace.report(deletes ? workspace.document().setValues(Text::tr("Delete keys"), std::move(deletions))
                                 : addKeyframes(workspace.document(), workspace.exact().evaluator(), moment, fields));
    }

    SceneBinding& binding_;
    State state_ = State::NoKeys;
};

} // namespace

void addKeyButton(Binding& any, QWidget& row) {
    if (auto* binding = qobject_cast<SceneBinding*>(&any); binding && binding->mayHaveKeys()) {
        static_cast<QBoxLayout*>(row.layout())->insertWidget(1, new KeyButton(*binding));
    }
}

} // namespace orrery
