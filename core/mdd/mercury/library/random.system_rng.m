% Random numbers from the operating system, fit for seeding other generators.

:- module random.system_rng.
:- interface.

:- import_module maybe.

:- type system_rng.

:- instance urandom(system_rng, io).

    % Always succeeds.
:- pred have_system_rng is semidet.

    % Get a handle, and give it up.
:- pred open_system_rng(maybe_error(system_rng)::out, io::di, io::uo)
    is det.
:- pred close_system_rng(system_rng::in, io::di, io::uo) is det.

    % A number of this width. Throws if the handle is closed.
:- pred generate_uint8(system_rng::in, uint8::out, io::di, io::uo) is det.
:- pred generate_uint16(system_rng::in, uint16::out, io::di, io::uo) is det.
:- pred generate_uint32(system_rng::in, uint32::out, io::di, io::uo) is det.
:- pred generate_uint64(system_rng::in, uint64::out, io::di, io::uo) is det.

%-----------------------------------------------------------------------------%

:- implementation.

:- import_module bool.
:- import_module require.
:- use_module store.

    % Whether the handle is open.
:- type system_rng
    --->    system_rng(store.io_mutvar(bool)).

:- instance urandom(system_rng, io) where [
    pred(generate_uint8/4) is system_rng.generate_uint8,
    pred(generate_uint16/4) is system_rng.generate_uint16,
    pred(generate_uint32/4) is system_rng.generate_uint32,
    pred(generate_uint64/4) is system_rng.generate_uint64
].

have_system_rng :-
    semidet_true.

open_system_rng(ok(system_rng(IsOpen)), !IO) :-
    store.new_mutvar(yes, IsOpen, !IO).

close_system_rng(system_rng(IsOpen), !IO) :-
    store.set_mutvar(IsOpen, no, !IO).

generate_uint8(Handle, Number, !IO) :-
    draw(Handle, 8, Number, !IO).

generate_uint16(Handle, Number, !IO) :-
    draw(Handle, 16, Number, !IO).

generate_uint32(Handle, Number, !IO) :-
    draw(Handle, 32, Number, !IO).

generate_uint64(Handle, Number, !IO) :-
    draw(Handle, 64, Number, !IO).

    % T must be the unsigned type of that many bits.
:- pred draw(system_rng::in, int::in, T::out, io::di, io::uo) is det.
:- pred random_bits(int::in, T::out, io::di, io::uo) is det.

draw(system_rng(IsOpen), Bits, Number, !IO) :-
    store.get_mutvar(IsOpen, Open, !IO),
    expect(unify(Open, yes), $module, "the handle is closed"),
    random_bits(Bits, Number, !IO).

:- pragma external_pred(random_bits/4).
