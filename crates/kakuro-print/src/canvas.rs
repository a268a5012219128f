//! The one description of a page: shapes and text, in points from its top-left corner.

use std::rc::Rc;

use tiny_skia::{Path, PathBuilder, Point, Transform};

use crate::fonts::{CAP_HEIGHT, Face, Fonts, Span};

/// From one line of text to the next, in ems.
pub const LEADING: f32 = 1.42;

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink(pub [u8; 3]);

impl Ink {
    pub const BLACK: Ink = Ink::grey(0);
    /// For text of the second rank.
    pub const SOFT: Ink = Ink::grey(85);
    pub const WHITE: Ink = Ink::grey(255);

    pub const fn grey(lightness: u8) -> Ink {
        Ink([lightness; 3])
    }

    pub fn lightness_if_grey(self) -> Option<u8> {
        (self == Ink::grey(self.0[0])).then_some(self.0[0])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Area {
        Area { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre_x(self) -> f32 {
        self.x + self.width / 2.0
    }

    pub fn centre_y(self) -> f32 {
        self.y + self.height / 2.0
    }

    pub fn inset(self, by: f32) -> Area {
        Area::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn outline(self, path: &mut PathBuilder) {
        path.move_to(self.x, self.y);
        path.line_to(self.right(), self.y);
        path.line_to(self.right(), self.bottom());
        path.line_to(self.x, self.bottom());
        path.close();
    }
}

/// Which point of a text its position gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of the text comes before that point.
    pub fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

/// How text is set.
#[derive(Clone, Copy)]
pub struct Lettering {
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
    pub anchor: Anchor,
    /// Whether the text is the user's, and so goes in their font.
    pub is_own: bool,
}

impl Lettering {
    pub const fn regular(size: f32) -> Lettering {
        Lettering {
            face: Face::Regular,
            size,
            ink: Ink::BLACK,
            anchor: Anchor::Start,
            is_own: false,
        }
    }

    pub const fn bold(size: f32) -> Lettering {
        Lettering { face: Face::Bold, ..Lettering::regular(size) }
    }

    pub const fn ink(self, ink: Ink) -> Lettering {
        Lettering { ink, ..self }
    }

    pub const fn middle(self) -> Lettering {
        Lettering { anchor: Anchor::Middle, ..self }
    }

    pub const fn end(self) -> Lettering {
        Lettering { anchor: Anchor::End, ..self }
    }

    pub const fn own(self) -> Lettering {
        Lettering { is_own: true, ..self }
    }

    /// The baseline that centres figures on `y`.
    pub fn baseline(self, y: f32) -> f32 {
        y + self.size * CAP_HEIGHT / 2.0
    }
}

pub struct Text {
    pub span: Rc<Span>,
    /// The start of its baseline.
    pub at: Point,
    pub size: f32,
    pub ink: Ink,
    /// The point that should stay put if another font is substituted.
    pub anchor: Anchor,
    /// Whether it reads upwards.
    pub is_turned: bool,
}

pub enum Item {
    Fill(Path, Ink),
    Stroke(Path, Ink, f32),
    Text(Text),
}

pub struct Canvas<'a> {
    pub fonts: &'a Fonts<'a>,
    pub width: f32,
    pub height: f32,
    pub items: Vec<Item>,
    /// Areas that lead to another page, by its index.
    pub links: Vec<(Area, usize)>,
    /// Shifts, uniform scales and a quarter turn only.
    transform: Transform,
}

impl<'a> Canvas<'a> {
    pub fn new(fonts: &'a Fonts<'a>, width: f32, height: f32) -> Canvas<'a> {
        let transform = Transform::identity();
        Canvas { fonts, width, height, items: Vec::new(), links: Vec::new(), transform }
    }

    fn within(&mut self, transform: Transform, draw: impl FnOnce(&mut Canvas)) {
        let outer = self.transform;
        self.transform = outer.pre_concat(transform);
        draw(self);
        self.transform = outer;
    }

    /// Draws a design of this width and at least this height, scaled to the top of `area`.
    /// `draw` is told how much height it has.
    pub fn scaled(
        &mut self,
        area: Area,
        width: f32,
        height: f32,
        draw: impl FnOnce(&mut Canvas, f32),
    ) {
        let scale = (area.width / width).min(area.height / height);
        let x = area.centre_x() - scale * width / 2.0;
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, area.y);
        self.within(transform, |canvas| draw(canvas, area.height / scale));
    }

    /// Draws in `area` turned on its side, so that its top is on the left.
    pub fn turned(&mut self, area: Area, draw: impl FnOnce(&mut Canvas, Area)) {
        let transform = Transform::from_row(0.0, -1.0, 1.0, 0.0, area.x, area.bottom());
        self.within(transform, |canvas| draw(canvas, Area::new(0.0, 0.0, area.height, area.width)));
    }

    fn scale(&self) -> f32 {
        self.transform.sx.max(self.transform.kx)
    }

    fn point(&self, x: f32, y: f32) -> Point {
        let mut point = Point::from_xy(x, y);
        self.transform.map_point(&mut point);
        point
    }

    fn path(&self, build: impl FnOnce(&mut PathBuilder)) -> Option<Path> {
        let mut path = PathBuilder::new();
        build(&mut path);
        path.finish()?.transform(self.transform)
    }

    pub fn fill(&mut self, ink: Ink, build: impl FnOnce(&mut PathBuilder)) {
        self.items.extend(self.path(build).map(|path| Item::Fill(path, ink)));
    }

    pub fn stroke(&mut self, ink: Ink, width: f32, build: impl FnOnce(&mut PathBuilder)) {
        let width = width * self.scale();
        self.items.extend(self.path(build).map(|path| Item::Stroke(path, ink, width)));
    }

    pub fn shade(&mut self, area: Area, ink: Ink) {
        self.fill(ink, |path| area.outline(path));
    }

    pub fn frame(&mut self, area: Area, ink: Ink, width: f32) {
        self.stroke(ink, width, |path| area.outline(path));
    }

    pub fn line(&mut self, from: (f32, f32), to: (f32, f32), ink: Ink, width: f32) {
        self.stroke(ink, width, |path| segment(path, from, to));
    }

    pub fn link(&mut self, area: Area, page: usize) {
        let (one, other) = (self.point(area.x, area.y), self.point(area.right(), area.bottom()));
        let (width, height) = ((other.x - one.x).abs(), (other.y - one.y).abs());
        self.links.push((Area::new(one.x.min(other.x), one.y.min(other.y), width, height), page));
    }

    pub fn measure(&self, text: &str, lettering: Lettering) -> f32 {
        let ems = match lettering.is_own {
            true => self.fonts.shape_own(text, lettering.face).iter().map(|span| span.width).sum(),
            false => self.fonts.shape(text, lettering.face).width,
        };
        ems * lettering.size
    }

    /// The same lettering, made smaller if need be for the text to fit.
    pub fn fitted(&self, text: &str, width: f32, lettering: Lettering) -> Lettering {
        Lettering {
            size: lettering.size * (width / self.measure(text, lettering)).min(1.0),
            ..lettering
        }
    }

    /// Sets one line on the baseline `y`, and returns where it ends.
    pub fn text(&mut self, text: &str, x: f32, y: f32, lettering: Lettering) -> f32 {
        if !lettering.is_own {
            return self.span(self.fonts.shape(text, lettering.face), x, y, lettering);
        }
        let spans = self.fonts.shape_own(text, lettering.face);
        let mut start = x - self.measure(text, lettering) * lettering.anchor.share();
        for span in spans {
            let anchored = start + span.width * lettering.size * lettering.anchor.share();
            start = self.span(span, anchored, y, lettering);
        }
        start
    }

    fn span(&mut self, span: Rc<Span>, x: f32, y: f32, lettering: Lettering) -> f32 {
        let width = span.width * lettering.size;
        let start = x - width * lettering.anchor.share();
        if span.glyphs.is_empty() {
            return start;
        }
        self.items.push(Item::Text(Text {
            span,
            at: self.point(start, y),
            size: lettering.size * self.scale(),
            ink: lettering.ink,
            anchor: lettering.anchor,
            is_turned: self.transform.sx == 0.0,
        }));
        start + width
    }

    /// Breaks text into lines of this width. A word that is wider has a line to itself.
    pub fn wrap(&self, text: &str, width: f32, lettering: Lettering) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut().map(|line| (format!("{line} {word}"), line)) {
                Some((longer, line)) if self.measure(&longer, lettering) <= width => *line = longer,
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Sets text in lines from the baseline `y`, and returns the baseline after them.
    pub fn paragraph(
        &mut self,
        text: &str,
        x: f32,
        mut y: f32,
        width: f32,
        lettering: Lettering,
    ) -> f32 {
        for line in self.wrap(text, width, lettering) {
            self.text(&line, x, y, self.fitted(&line, width, lettering));
            y += lettering.size * LEADING;
        }
        y
    }
}

pub fn segment(path: &mut PathBuilder, from: (f32, f32), to: (f32, f32)) {
    path.move_to(from.0, from.1);
    path.line_to(to.0, to.1);
}
