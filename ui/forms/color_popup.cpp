#include "ui/forms/color_popup.h"

#include "core/shapes/shape.h"
#include "core/text/colors.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plain_text.h"

#include <QFormLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScreen>
#include <QSlider>
#include <QToolButton>

#include <unordered_map>

namespace orrery {
namespace {

constexpr int swatchesInRow = 10;
constexpr int swatchSide = 18;
constexpr std::size_t mostSceneColors = 20;
constexpr std::array channelSteps{359, 255, 255};

/// The most used come first.
std::vector<int> colorsOfScene(const Scene& scene) {
    std::unordered_map<int, int> uses;
    std::vector<int> colors;
    for (const Node* node : scene.nodesInOrder()) {
        for (const Record& shape : node->shapes) {
            if (++uses[shape[shapes::color]] == 1) {
                colors.push_back(shape[shapes::color]);
            }
        }
    }
    std::ranges::stable_sort(colors, std::greater(), [&](int color) { return uses.at(color); });
    colors.resize(std::min(colors.size(), mostSceneColors));
    return colors;
}

/// Its rim sets it off from a background of the same colour.
QPixmap swatchOf(int color) {
    QPixmap patch(QSize(swatchSide, swatchSide) * 2);
    patch.fill(blend(QColor::fromRgb(color), Theme::current().text, 0.3));
    QPainter(&patch).fillRect(patch.rect().adjusted(2, 2, -2, -2), QColor::fromRgb(color));
    return patch;
}

} // namespace

ColorPopup::ColorPopup(Binding& binding, QWidget& field) : QFrame(&field, Qt::Popup), binding_(binding) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setProperty("role", "popup");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    if (const std::vector<int> used = colorsOfScene(binding.workspace().scene()); !used.empty()) {
        column->addWidget(plainLabel(tr("In this scene"), "hint"));
        column->addWidget(newSwatches("scene-colors", used));
    }
    column->addWidget(plainLabel(tr("Others"), "hint"));
    column->addWidget(newSwatches("other-colors", {0xe63946, 0xf77f00, 0xffc300, 0x52b94f, 0x1fb5ad, 0x3a86ff, 0x9b5de5,
                                                   0x8d5a3b, 0xf2f2f2, 0x2b2d33}));
    column->addLayout(newSliders());
    connect(&binding.workspace().selection(), &Selection::changed, this, &QWidget::close);
}

void ColorPopup::open() {
    const QWidget& field = *parentWidget();
    QRect place(QPoint(), sizeHint());
    place.moveTopRight(field.mapToGlobal(field.rect().bottomRight()) + QPoint(0, 2));
    const QRect room = field.screen()->availableGeometry();
    if (place.bottom() > room.bottom()) {
        place.moveBottom(field.mapToGlobal(QPoint()).y() - 2);
    }
    place.moveLeft(std::max(place.left(), room.left()));
    setGeometry(place);
    show();
    findChild<QToolButton*>()->setFocus();
}

QWidget* ColorPopup::newSwatches(const QString& name, const std::vector<int>& colors) {
    auto* swatches = new QWidget;
    swatches->setObjectName(name);
    auto* grid = new QGridLayout(swatches);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->setColumnStretch(swatchesInRow, 1);
    for (const int color : colors) {
        auto* button = new QToolButton;
        button->setIcon(swatchOf(color));
        button->setIconSize({swatchSide, swatchSide});
        button->setFixedSize(swatchSide + 7, swatchSide + 7);
        button->setFocusPolicy(Qt::StrongFocus);
        button->setToolTip(colorText(color));
        button->setAccessibleName(colorText(color));
        connect(button, &QToolButton::clicked, this, [this, color] {
            binding_.set(color);
            close();
        });
        grid->addWidget(button, grid->count() / swatchesInRow, grid->count() % swatchesInRow);
    }
    return swatches;
}

QLayout* ColorPopup::newSliders() {
    const QColor color = QColor::fromRgb(std::get<int>(binding_.firstRecord().value(binding_.description())));
    const std::array names{tr("Hue"), tr("Saturation"), tr("Brightness")};
    const std::array values{color.hsvHue(), color.hsvSaturation(), color.value()};
    auto* form = new QFormLayout;
    for (std::size_t index = 0; index < sliders_.size(); ++index) {
        QSlider* slider = sliders_.at(index) = new QSlider(Qt::Horizontal);
        slider->setMaximum(channelSteps.at(index));
        slider->setValue(values.at(index));
        slider->setAccessibleName(names.at(index));
        connect(slider, &QSlider::valueChanged, this, [this] {
            binding_.workspace().report(binding_.preview(Value(packedColor(mixed()))));
            paintGrooves();
        });
        form->addRow(plainLabel(names.at(index), "hint"), slider);
    }
    paintGrooves();
    return form;
}

QColor ColorPopup::mixed(const QSlider* moved, float share) const {
    const auto valueOf = [&](const QSlider* slider) {
        return slider == moved ? qRound(share * static_cast<float>(slider->maximum())) : slider->value();
    };
    return QColor::fromHsv(valueOf(sliders_[0]), valueOf(sliders_[1]), valueOf(sliders_[2]));
}

/// Each groove shows the colours that its slider would give.
void ColorPopup::paintGrooves() {
    constexpr int spans = 6;
    for (QSlider* slider : sliders_) {
        QString stops;
        for (int stop = 0; stop <= spans; ++stop) {
            const float share = static_cast<float>(stop) / spans;
            stops += QStringLiteral(", stop:%1 %2").arg(share).arg(mixed(slider, share).name());
        }
        slider->setStyleSheet(
            QStringLiteral("QSlider::groove { height: 8px; background: qlineargradient(x1:0, y1:0, x2:1, y2:0%1); }")
                .arg(stops));
    }
}

void ColorPopup::keyPressEvent(QKeyEvent* event) {
    auto* swatch = qobject_cast<QToolButton*>(focusWidget());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        binding_.cancel();
        close();
    } else if (isEnter && swatch) {
        swatch->click();
    } else if (isEnter) {
        close();
    }
}

void ColorPopup::hideEvent(QHideEvent*) {
    binding_.commit();
}

} // namespace orrery
