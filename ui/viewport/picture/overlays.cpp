#include "core/overlays/overlay_canvas.h"
#include "ui/viewport/picture/picture_builder.h"

namespace orrery {

namespace {

class PictureCanvas : public OverlayCanvas {
public:
    explicit PictureCanvas(PictureBuilder& picture) : picture_(picture) {}

    const PosedScene& posed() const override { return picture_.posed; }
    AngleUnit angles() const override { return picture_.angles; }
    QColor backgroundColor() const override { return picture_.theme.viewport; }
    QColor textColor() const override { return picture_.theme.text; }
    QColor frameColor(NodeId id) const override { return picture_.theme.frameColor(id); }

    void addLine(const Vec3& from, const Vec3& to, const Stroke& stroke) override {
        picture_.list.addLine(from, to, stroke);
    }
    void addArrow(const Vec3& from, const Vec3& to, const Stroke& stroke) override {
        picture_.list.addArrow(from, to, stroke);
    }
    void addGhost(Slot slot, const Affine& paneFromNode, double opacity) override {
        orrery::addGhost(picture_, slot, paneFromNode, opacity);
    }
    void addCallout(const Vec3& point, const QString& title, const QColor& color, const QString& detail) override {
        orrery::addCallout(picture_, point, title, color, detail);
    }
    void addNodeLabel(Slot slot) override {
        if (const std::optional<Label> label = slot == worldSlot ? std::nullopt : nodeLabel(picture_, slot, true)) {
            picture_.labels.push_back(*label);
        }
    }

private:
    PictureBuilder& picture_;
};

} // namespace

void addOverlays(PictureBuilder& picture, std::span<const Record> drawn) {
    PictureCanvas(picture).draw(drawn);
}

} // namespace orrery
