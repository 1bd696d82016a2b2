CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The audit trail is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON "AuditEvent"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

-- Personal details may be erased, but never rewritten.
CREATE TRIGGER erase_only BEFORE UPDATE ON "AuditPersonal"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();

CREATE TRIGGER never_shorter BEFORE UPDATE ON "AuditChain"
  FOR EACH ROW WHEN (NEW.length < OLD.length) EXECUTE FUNCTION refuse_audit_change();

-- A trail can be deleted in one way only: whole, by the cascade from a sandbox world. By then the
-- parent's row is gone, which is how the two triggers below tell it from a delete of their own rows.
CREATE TRIGGER only_worlds BEFORE DELETE ON "Organization"
  FOR EACH ROW WHEN (OLD."worldCredentials" IS NULL OR OLD.id = 'default')
  EXECUTE FUNCTION refuse_audit_change();

CREATE FUNCTION refuse_audit_delete() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_TABLE_NAME = 'AuditChain' THEN
    PERFORM FROM "Organization" WHERE id = OLD."organizationId";
  ELSE
    PERFORM FROM "AuditChain" WHERE id = OLD."chainId";
  END IF;
  IF FOUND THEN
    RAISE EXCEPTION 'The audit trail is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
  END IF;
  RETURN OLD;
END
$$;

CREATE TRIGGER only_with_its_world BEFORE DELETE ON "AuditChain"
  FOR EACH ROW EXECUTE FUNCTION refuse_audit_delete();

CREATE TRIGGER only_with_its_world BEFORE DELETE ON "AuditEvent"
  FOR EACH ROW EXECUTE FUNCTION refuse_audit_delete();
